// Hands a link to the game that is installed on this computer.

/** A page cannot tell what is installed. There is nothing to install on a phone or a tablet. */
export const mayHaveInstalledGame = () => matchMedia("(any-pointer: fine)").matches;

/**
 * Where nothing opens `halma:` links, a browser may show an error page. The frame hides that.
 * @param {string} link
 */
export function openInInstalledGame(link) {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  frame.src = `halma:${link}`;
  document.body.append(frame);
}
