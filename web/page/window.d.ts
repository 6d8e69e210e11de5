interface Window {
  halma: ReturnType<typeof import("./bridge.js").createBridge>;
}
