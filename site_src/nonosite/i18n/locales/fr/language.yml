# Model-translated.
name: Français
formats: fr-FR
text: Ce site existe aussi en français.
accept: Passer au français
decline: Non merci
