# Model-translated.
name: Español
formats: es-ES
text: Este sitio también está en español.
accept: Cambiar a español
decline: No, gracias
