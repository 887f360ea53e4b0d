// Discord's Markdown as HTML. Discord's blocks go line by line, unlike CommonMark's, so markdown-it does only the inlines.
import markdownIt, { type StateCore, type StateInline, type Token } from 'markdown-it';

/** Finds the name for `@`, `@&` or `#` and an id. Without it mentions stay as typed, as in an embed's title. */
export type NameOf = (sigil: string, id: string) => string | undefined;

const markdown = markdownIt('zero', { breaks: true, linkify: true }).enable([
  'autolink',
  'backticks',
  'emphasis',
  'escape',
  'link',
  'linkify',
  'newline',
  'strikethrough',
]);
const { escapeHtml } = markdown.utils;

markdown.validateLink = (url) => /^https?:\/\//i.test(url);
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
markdown.inline.ruler.before('autolink', 'tag', readTag);
markdown.core.ruler.before('text_join', 'discord', restyle);

const TAG =
  /<(?:t:(?<time>-?\d{1,12})(?::(?<style>[tTdDfFR]))?|(?<sigil>@&|@|#)!?(?<id>\d+)|(?<command>\/[-\w ]+):\d+)>/y;

function readTag(state: StateInline, silent: boolean): boolean {
  TAG.lastIndex = state.pos;
  const match = TAG.exec(state.src);
  const html = match?.groups && tagHtml(match.groups, state.env.nameOf as NameOf | undefined);
  if (!match || !html) return false;
  if (!silent) state.push('html_inline', '', 0).content = html;
  state.pos += match[0].length;
  return true;
}

function tagHtml(groups: Record<string, string | undefined>, nameOf: NameOf | undefined): string | undefined {
  const { time, style = 'f', sigil = '', id = '', command } = groups;
  if (time) return `<time data-unix="${time}" data-style="${style}"></time>`;
  if (!nameOf) return undefined;
  return `<span class="mention">${escapeHtml(command ?? `${sigil[0]}${nameOf(sigil, id) ?? 'unknown'}`)}</span>`;
}

function restyle(state: StateCore): void {
  for (const block of state.tokens) {
    for (const token of block.children ?? []) {
      if (token.markup === '__') token.tag = 'u';
      if (token.type === 'link_open') token.attrs?.push(['target', '_blank'], ['rel', 'noreferrer']);
    }
    hideSpoilers(block.children ?? []);
  }
}

/** Turns each pair of `||` into a spoiler. An escaped bar is a token of another type, and stays. */
function hideSpoilers(tokens: readonly Token[]): void {
  const barred = tokens.filter(({ type, content }) => type === 'text' && content.includes('||'));
  const count = barred.reduce((sum, { content }) => sum + content.split('||').length - 1, 0);
  let left = count - (count % 2);
  for (const token of barred) {
    token.type = 'html_inline';
    token.content = escapeHtml(token.content).replaceAll('||', () => {
      if (left === 0) return '||';
      return left-- % 2 === 0 ? '<span class="spoiler" tabindex="0">' : '</span>';
    });
  }
}

const LINE_STYLES: Record<string, string> = {
  '#': 'heading-1',
  '##': 'heading-2',
  '###': 'heading-3',
  '-#': 'subtext',
  '>': 'quote',
  '-': 'bullet',
  '*': 'bullet',
};

export function inlineHtml(text: string, nameOf?: NameOf): string {
  return markdown.renderInline(text, { nameOf });
}

export function markdownHtml(text: string, nameOf: NameOf): string {
  // With one group in the pattern, the odd parts are those that matched.
  return text
    .split(/\n?(?<!\\)```(?:\w*\n)?([\s\S]+?)\n?```\n?/)
    .map((part, index) => (index % 2 ? `<pre>${escapeHtml(part)}</pre>` : linesHtml(part, nameOf)))
    .join('');
}

function linesHtml(text: string, nameOf: NameOf): string {
  return text
    .split(/^((?:#{1,3}|-#|[>*-]) .+)\n?/m)
    .map((part, index) => {
      if (index % 2 === 0) return inlineHtml(part, nameOf);
      const marker = part.slice(0, part.indexOf(' '));
      const rest = part.slice(marker.length + 1);
      const inner = marker === '>' && !rest.startsWith('>') ? linesHtml(rest, nameOf) : inlineHtml(rest, nameOf);
      return `<div class="${LINE_STYLES[marker]}">${inner}</div>`;
    })
    .join('');
}
