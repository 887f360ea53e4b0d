// A message as elements. They carry no listeners: a pane reads their `data-do`.
import { avatar } from './avatar.ts';
import { type Child, element, rendered } from './dom.ts';
import type { ButtonView, EmbedView, FileView, MessageView, SelectView } from './protocol.ts';
import { state } from './state.ts';
import { fillTimes, timeOfDay } from './times.ts';

const GROUP_MS = 7 * 60_000;
const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

/** Whether a message goes under the name of the one before it. */
export function continues(message: MessageView, before: MessageView | undefined): boolean {
  return (
    before?.author.id === message.author.id &&
    message.createdAt - before.createdAt < GROUP_MS &&
    !(message.used || message.repliedTo || message.privateTo || before.privateTo)
  );
}

export function messageElement(message: MessageView, grouped: boolean): HTMLElement {
  const { id, author, privateTo, reactions, mentionedIds } = message;
  const marks = [grouped && 'grouped', privateTo && 'private', mentionedIds.includes(state.seat.id) && 'pinged'];
  const made = element(
    'article',
    {
      class: ['message', ...marks].filter(Boolean).join(' '),
      'data-key': id,
      'aria-label': `Message from ${author.name}`,
    },
    context(message),
    !grouped && avatar(author),
    !grouped && header(message),
    body(message),
    ...message.embeds.map(embed),
    ...message.files.map(file),
    ...message.rows.map((row) =>
      element('div', { class: 'row' }, ...row.map((it) => (it.kind === 'button' ? button(it) : select(it)))),
    ),
    reactions.length > 0 && element('div', { class: 'reactions' }, ...reactions.map(reaction)),
    privateTo !== undefined &&
      element('div', { class: 'only-you' }, 'Only you can see this · ', action('dismiss', 'Dismiss message')),
    author.id === state.seat.id && action('edit', 'Edit'),
  );
  fillTimes(made);
  return made;
}

function action(name: string, label: string): HTMLElement {
  return element('button', { class: name, type: 'button', 'data-do': name }, label);
}

function context({ used, repliedTo }: MessageView): Child {
  const line = (name: string, ...rest: Child[]): HTMLElement =>
    element('div', { class: 'context' }, element('b', {}, name), ...rest);
  if (used) return line(used.name, ' used ', element('span', { class: 'mention' }, `/${used.command}`));
  return repliedTo && line(repliedTo.name, ' ', rendered('quoted', repliedTo.html));
}

function header({ author, createdAt }: MessageView): HTMLElement {
  return element(
    'div',
    { class: 'byline' },
    element('span', { class: 'author' }, author.name),
    author.bot && element('span', { class: 'app' }, 'APP'),
    element('span', { class: 'sent' }, timeOfDay(createdAt)),
  );
}

function body({ html, loading, edited, author }: MessageView): Child {
  if (loading) return element('div', { class: 'thinking' }, `${author.name} is thinking…`);
  const content = rendered('content', html);
  if (edited && !author.bot) content?.append(element('span', { class: 'edited' }, ' (edited)'));
  return content;
}

function embed({
  colour,
  author,
  titleHtml,
  descriptionHtml,
  fields,
  image,
  thumbnail,
  footer,
}: EmbedView): HTMLElement {
  const made = element(
    'div',
    { class: image ? 'embed pictured' : 'embed' },
    thumbnail && element('div', { class: 'thumbnail' }, file(thumbnail)),
    author && element('div', { class: 'embed-author' }, author),
    rendered('embed-title', titleHtml),
    rendered('embed-text', descriptionHtml),
    fields.length > 0 && element('div', { class: 'fields' }, ...fields.map(field)),
    image && file(image),
    footer && element('div', { class: 'embed-footer' }, footer),
  );
  if (colour) made.style.borderLeftColor = colour;
  return made;
}

function field({ nameHtml, valueHtml, inline }: EmbedView['fields'][number]): HTMLElement {
  const parts = [rendered('field-name', nameHtml), rendered('embed-text', valueHtml)];
  return element('div', { class: inline ? 'field inline' : 'field' }, ...parts);
}

function file({ url, name, size, isPicture, description, width, height }: FileView): HTMLElement {
  if (isPicture)
    return element('img', { class: 'picture', src: url, alt: description ?? name, width, height, decoding: 'sync' });
  const weight = element('small', {}, `${(size / 1024).toFixed(1)} KB`);
  return element('div', { class: 'file' }, element('a', { href: url, download: name }, name), weight);
}

function button({ customId, disabled, style, label, emoji, url }: ButtonView): HTMLElement {
  const className = `button ${BUTTON_STYLES[style]}`;
  // With a label, the emoji is decoration and stays out of the button's name.
  const icon = emoji && element('span', { class: 'emoji', 'aria-hidden': label ? 'true' : undefined }, emoji);
  const text = label && element('span', { class: 'label' }, label);
  if (url) return element('a', { class: className, href: url, target: '_blank', rel: 'noreferrer' }, icon, text, '↗');
  return element(
    'button',
    { class: className, type: 'button', disabled, 'data-do': 'press', 'data-id': customId },
    icon,
    text,
  );
}

function select({ customId, disabled, placeholder, multiple, options }: SelectView): HTMLElement {
  const prompt = !multiple && element('option', { value: '', hidden: true }, placeholder);
  const entries = options.map(({ value, label, chosen }) =>
    element('option', { value, selected: chosen, 'data-key': value }, label),
  );
  return element(
    'form',
    { class: 'select' },
    element('select', { disabled, multiple, 'aria-label': placeholder, 'data-id': customId }, prompt, ...entries),
    multiple &&
      element('button', { class: 'button secondary', type: 'button', disabled, 'data-do': 'choose' }, 'Choose'),
  );
}

function reaction(emoji: string): HTMLElement {
  return element('span', { class: 'reaction', role: 'img', 'aria-label': `Reaction ${emoji}` }, `${emoji} 1`);
}
