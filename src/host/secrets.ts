/** A real token has some 70 characters. Hiding every "x" for a token of "x" would only garble the text. */
const SHORTEST_TOKEN = 12;

/** A last guard for text that quotes a library: hides the token, and the password in any address. */
export function withoutSecrets(text: string, token: string | undefined): string {
  const hidden = token && token.length >= SHORTEST_TOKEN ? text.replaceAll(token, '[token]') : text;
  return hidden.replace(/(:\/\/[^\s"/:@]*:)[^\s"/]*@/g, '$1[password]@');
}
