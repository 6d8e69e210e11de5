/** @param {{ module_or_path: WebAssembly.Module }} options */
export default async function start({ module_or_path: module }) {
  const [edition] = WebAssembly.Module.customSections(module, "edition");
  document.title = new TextDecoder().decode(edition).trim();
  document.querySelector("canvas")?.getContext("webgl2");
  const query = new URLSearchParams(location.search);
  const variant = query.get("variant");
  if (variant && variant !== "halma-8") {
    window.halma.fail(`There is no variant ${variant}`);
    return;
  }
  const set = query.get("set") ?? localStorage.getItem("stand-in's set") ?? "study";
  await fetch(`${document.body.dataset.assets}/sets/${set}/scenes/room.glb`);
  window.halma.ready();
  window.halma.keepSet(set);
}
