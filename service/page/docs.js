// `validatorUrl: null` stops Swagger UI from contacting another host.
const viewer = /** @type {(settings: object) => void} */ (Reflect.get(window, "SwaggerUIBundle"));
viewer({ url: "openapi.yaml", dom_id: "#spec", validatorUrl: null });
