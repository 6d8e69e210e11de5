interface Window {
  gameRequest: { control: AbortController; response: Promise<Response> };
  halma: ReturnType<typeof import("./bridge.js").createBridge>;
}
