// Without a validator address, Swagger UI calls on no other host.
SwaggerUIBundle({ url: "openapi.yaml", dom_id: "#spec", validatorUrl: null });
