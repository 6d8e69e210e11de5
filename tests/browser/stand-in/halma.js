/** @param {{ module_or_path: ArrayBuffer }} options */
export default async function start({ module_or_path: bytes }) {
  document.title = new TextDecoder().decode(bytes).trim();
  if (document.title === "broken") throw new WebAssembly.CompileError("not a module");
  document.querySelector("canvas")?.getContext("webgl2");
  const variant = new URLSearchParams(location.search).get("variant");
  if (variant) window.halma.fail(`There is no variant ${variant}`);
  else window.halma.ready();
}
