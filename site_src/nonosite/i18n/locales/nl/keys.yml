colour: { key: "1–9, J, K, L", does: Kleur kiezen }
pencil: { key: D, does: Potlood aan of uit }
clue:
  key: R, C
  does: Naar de opgave van de rij of kolom; de spatiebalk vinkt een getal af, Esc gaat terug
measure: { key: M, does: Blok of tussenruimte meten }
zoom: { key: "+, −, Ctrl + muiswiel", does: Zoomen }
fit: { key: "0", does: Hele raster tonen }
measured: "{mark}: {across} horizontaal, {down} verticaal"
ruler: Meten zonder te markeren
