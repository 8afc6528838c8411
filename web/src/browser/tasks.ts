/**
 * Resolves in a task of its own, so that two pieces of work do not add up to a long one. A message
 * starts that at once, where a timer in a hidden tab would wait.
 */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
