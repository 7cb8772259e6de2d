# Model-translated.
name: Português
formats: pt-PT
text: Este site também está em português.
accept: Mudar para português
decline: Agora não
