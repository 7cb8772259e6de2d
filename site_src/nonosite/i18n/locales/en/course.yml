# Progress through the lessons. Their titles are in nav.yml.
name: Your progress
count: "{count} of {total} done"
begin: "Begin: {title}"
next: "Next: {title}"
to_finish: Solve the picture to finish this lesson.
finished: Lesson done!
all_done: You have finished the course. Well done!
unaided: A 15×15 with no hints
# Spoken after the name of a lesson or a technique.
done: done
techniques: "Techniques: {count} of {total}"
how: A technique is yours once you solve its lesson’s picture without a hint for it, or three practice lines in a row.
