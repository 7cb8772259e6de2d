title: Nonogrammen
name: Naam
date: Datum
rules: De getallen geven op volgorde de blokken gevulde vakjes in elke rij en kolom, met minstens één leeg vakje ertussen. Vul wat gevuld moet zijn en kruis weg wat leeg moet blijven. Gokken hoeft nooit.
puzzle: Puzzel {number}
named: "Puzzel {number}: {name}"
by: door {author}
answers: Oplossingen
steps: Puzzel {number}, stap voor stap
steps_key: Elke stap bekijkt de omrande lijn. Nieuwe markeringen zijn zwart, eerdere grijs.
row_step: "{number}. Rij {line}: {technique}"
column_step: "{number}. Kolom {line}: {technique}"
page: Pagina {number}
part: "Rijen {rows}, kolommen {columns}. Leg de pagina’s langs het rooster aan elkaar."
colour_rules: In een kleurenpuzzel heeft elk getal de kleur en het symbool van zijn blok. Tussen blokken van dezelfde kleur blijft een vakje leeg; blokken van verschillende kleuren mogen elkaar raken.
colour_steps_key: Elke stap bekijkt de omrande lijn en noemt de vakjes die je markeert.
