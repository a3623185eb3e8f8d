// The certified `oidc-provider` on loopback, over TLS. Its sign-in form asks for a login and no password.
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

const read = () => JSON.parse(readFileSync(process.argv[2], "utf8"));
const { issuer, pem, keys, clients, audience } = read();
// Read afresh, so that a test can change somebody's groups.
const claimsOf = (sub) => ({ sub, ...read().accounts[sub] });

const provider = new Provider(issuer, {
  clients,
  jwks: { keys },
  cookies: { keys: ["for tests only"] },
  claims: { openid: ["sub"], profile: ["name", "preferred_username", "access"], email: ["email"] },
  pkce: { required: () => true },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => claimsOf(sub) }),
  extraTokenClaims: (_, token) => ({ access: claimsOf(token.accountId ?? "program").access }),
  // The stock pages load a font from the internet.
  renderError: (context, out) => void (context.body = out),
  features: {
    devInteractions: { enabled: false },
    clientCredentials: { enabled: true },
    resourceIndicators: {
      getResourceServerInfo: () => ({ audience, scope: "api", accessTokenFormat: "jwt" }),
    },
  },
});

async function interact(request, response) {
  const { params } = await provider.interactionDetails(request, response);
  if (request.method === "GET") {
    response.setHeader("Content-Type", "text/html");
    return response.end('<form method="post"><input name="login"><button>Continue</button></form>');
  }
  const accountId = new URLSearchParams(await text(request)).get("login");
  if (!accountId) return provider.interactionFinished(request, response, { error: "access_denied" });
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  if (params.resource) grant.addResourceScope(params.resource, "api");
  await provider.interactionFinished(request, response, { login: { accountId }, consent: { grantId: await grant.save() } });
}

const serve = provider.callback();
createServer({ key: pem, cert: pem }, (request, response) =>
  (request.url.startsWith("/interaction/") ? interact : serve)(request, response),
).listen(new URL(issuer).port, "127.0.0.1");
