// Calls to the service, asking for an API key when it wants one.

import { byId } from "./dom.js";

export class Refused extends Error {
  constructor(status, errors) {
    super(errors[0].message);
    Object.assign(this, { status, errors });
  }
}

function askForKey(wasWrong) {
  const dialog = byId("key-dialog");
  byId("key-why").textContent = wasWrong
    ? "That key wasn’t accepted. Check it and try again."
    : "Ask whoever runs it for yours. It is kept only until you close this tab.";
  byId("key").value = dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "use" && byId("key").value.trim());
  });
}

export async function call(path, query = {}, body = undefined) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  const key = sessionStorage.getItem("key");
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  const response = await fetch(`${path}?${search}`, {
    method: body === undefined ? "GET" : "POST",
    headers,
    body,
  }).catch(() => {
    throw new Refused(0, [{ message: "Cardref can’t be reached. Check your connection." }]);
  });
  if (response.ok) return response;
  const newKey = response.status === 401 && (await askForKey(Boolean(key)));
  if (newKey) {
    sessionStorage.setItem("key", newKey);
    return call(path, query, body);
  }
  const problem = await response.json().catch(() => ({}));
  const fallback = [{ message: `The service answered ${response.status}. Try again shortly.` }];
  throw new Refused(response.status, problem.errors ?? fallback);
}

export function form(files) {
  const data = new FormData();
  for (const file of files) data.append("file", file);
  return data;
}
