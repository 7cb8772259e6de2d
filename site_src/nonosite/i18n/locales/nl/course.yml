name: Je voortgang
count: "{count} van {total} gedaan"
begin: "Begin: {title}"
next: "Volgende: {title}"
to_finish: Los het plaatje op om deze les af te ronden.
finished: Les afgerond!
all_done: Je hebt de hele cursus afgerond. Goed gedaan!
unaided: Een 15×15 zonder hints
done: gedaan
techniques: "Technieken: {count} van {total}"
how: Je beheerst een techniek als je het plaatje van de les oplost zonder hint daarover, of drie oefenlijnen achter elkaar.
