id_long: De ID is langer dan die van welke puzzel ook.
id_seed: Deze ID is een willekeurige startwaarde en bevat geen opgaven.
id_size: Een ID begint met de grootte en een dubbele punt, zoals ‘10x10:’.
length: Elke zijde moet 1 t/m {limit} vakjes lang zijn.
id_fixed: De ID bevat een komma, waarmee vakjes worden vastgelegd. Een puzzel heeft hier alleen opgaven.
id_count: "Opgaven nodig voor deze grootte: {expected}. Opgaven in de ID: {found}. Misschien is de link afgebroken."
id_clue: Opgave {number} van de ID is ‘{text}’. Daar horen getallen vanaf 1 te staan, zoals 3.1.
contradiction: Deze opgaven spreken elkaar tegen, dus de puzzel heeft geen oplossing.
no_luck: Geen van de {tries} willekeurige rasters was met alleen logica op te lossen.
id_palette: Een kleuren-ID eindigt op 1 tot 12 kleuren, elk zoals ~ffd700. Misschien is de link afgekapt.
