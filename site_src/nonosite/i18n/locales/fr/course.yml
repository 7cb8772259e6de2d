name: Votre progression
count: "{count} sur {total}"
begin: "Commencer : {title}"
next: "Ensuite : {title}"
to_finish: Trouvez le dessin pour terminer cette leçon.
finished: Leçon terminée !
all_done: Vous avez terminé le cours. Bravo !
unaided: Un 15×15 sans aide
done: acquis
techniques: "Techniques : {count} sur {total}"
how: Une technique est acquise quand vous trouvez le dessin de sa leçon sans aide sur elle, ou réussissez trois lignes d’exercice de suite.
