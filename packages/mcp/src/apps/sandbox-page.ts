/** What an app's frame may do. Without `allow-same-origin`, it has no origin in common with anything. */
export const APP_SANDBOX = 'allow-scripts allow-forms';

/**
 * The specification's sandbox proxy. It takes on the app's policy itself, and the app's frame inherits it. So the app
 * cannot remove it, and `frame-src` also limits where the app can send its own frame.
 */
export const SANDBOX_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Sandbox</title>
<style>
  html { color-scheme: light dark }
  html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0 }
</style>
<body>
<script>
  const RESERVED = 'ui/notifications/sandbox-';
  let frame;

  function show({ html, policy, title }) {
    const meta = Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content: policy });
    document.head.append(meta);
    frame = Object.assign(document.createElement('iframe'), { sandbox: '${APP_SANDBOX}', srcdoc: html, title });
    document.body.append(frame);
  }

  addEventListener('message', ({ source, data }) => {
    const method = String(data?.method);
    if (source === parent && !frame && method === RESERVED + 'resource-ready') show(data.params);
    else if (!frame || method.startsWith(RESERVED)) return;
    else if (source === parent) frame.contentWindow.postMessage(data, '*');
    else if (source === frame.contentWindow) parent.postMessage(data, '*');
  });
  parent.postMessage({ jsonrpc: '2.0', method: RESERVED + 'proxy-ready', params: {} }, '*');
</script>`;

/**
 * The page that MCP Apps run in, for a site with a Content-Security-Policy. Serve it at any path, and give that path to
 * `createMcpApp` as `sandboxUrl`. Its header takes it out of your origin.
 */
export function mcpAppSandbox(): Response {
  const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': `sandbox ${APP_SANDBOX}` };
  return new Response(SANDBOX_PAGE, { headers });
}
