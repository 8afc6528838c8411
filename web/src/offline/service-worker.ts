/** Keeps a copy of the whole site, and serves it from there. It imports nothing, so any browser runs it. */

/** The build fills this in. The page comes first. */
declare const RELEASE: { version: string; files: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const { version, files } = RELEASE;
const { scope } = worker.registration;
const FAMILY = `tumbledown ${scope} `;
const CACHE = FAMILY + version;
const PAGE = scope + files[0];

async function copySite() {
  // An asset's name holds a hash of it, so any copy that the browser has is good.
  const fresh = (file: string) => (file.startsWith("assets/") ? "force-cache" : "reload");
  const requests = files.map((file) => new Request(scope + file, { cache: fresh(file) }));
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

/** A tab that is still on an earlier release finds its own files in that release's copy. */
async function serve(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/s, "");
  const wanted = address === scope ? PAGE : address;
  const find = (options: MultiCacheQueryOptions) =>
    caches.match(wanted, { ignoreVary: true, ...options });
  return (await find({ cacheName: CACHE })) ?? (await find({})) ?? fetch(request);
}

/** Deletes the copies of earlier releases, if the only tab runs the `script` of this one. */
async function tidy(script: unknown) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(scope)).length === 1;
  if (!isAlone || !files.some((file) => scope + file === script)) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  // One of them may be that of a later release, which is on its way.
  if (worker.registration.installing ?? worker.registration.waiting) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(copySite()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(tidy(event.data)));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(serve(event.request));
});
