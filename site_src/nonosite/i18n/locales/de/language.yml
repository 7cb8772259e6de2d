# Model-translated.
name: Deutsch
formats: de-DE
text: Diese Website gibt es auch auf Deutsch.
accept: Zu Deutsch wechseln
decline: Nein, danke
