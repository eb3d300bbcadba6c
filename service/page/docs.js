// Without a validator address, Swagger UI calls on no other host.
const viewer = /** @type {(settings: object) => void} */ (Reflect.get(window, "SwaggerUIBundle"));
viewer({ url: "openapi.yaml", dom_id: "#spec", validatorUrl: null });
