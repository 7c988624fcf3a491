tables:
  - name: British Given Names
    aliases: [British first names, British forenames]
    die: d20
    parts: [{ name: Women, low: 1, high: 10 }, { name: Men, low: 11, high: 20 }]
    rows:
      - Agnes
      - Beryl
      - Constance
      - Dilys
      - Edith
      - Hester
      - Maud
      - Morag
      - Peggy
      - Winifred
      - Alfred
      - Basil
      - Cyril
      - Dougal
      - Emrys
      - Giles
      - Horace
      - Leonard
      - Sidney
      - Wilfred

  - name: American Given Names
    aliases: [American first names, American forenames]
    die: d20
    parts: [{ name: Women, low: 1, high: 10 }, { name: Men, low: 11, high: 20 }]
    rows:
      - Arlene
      - Bernice
      - Dolores
      - Eunice
      - Hazel
      - Imogene
      - Loretta
      - Maxine
      - Opal
      - Velma
      - Amos
      - Chester
      - Dwight
      - Earl
      - Floyd
      - Homer
      - Luis
      - Otis
      - Vernon
      - Wendell

  - name: French Given Names
    aliases: [French first names, French forenames]
    die: d20
    parts: [{ name: Women, low: 1, high: 10 }, { name: Men, low: 11, high: 20 }]
    rows:
      - Agathe
      - Blanche
      - Colette
      - Fernande
      - Ginette
      - Léonie
      - Mireille
      - Odile
      - Solange
      - Yvette
      - Anatole
      - Baptiste
      - Émile
      - Firmin
      - Gaston
      - Honoré
      - Lucien
      - Marius
      - Octave
      - Raoul

  - name: German Given Names
    aliases: [German first names, German forenames]
    die: d20
    parts: [{ name: Women, low: 1, high: 10 }, { name: Men, low: 11, high: 20 }]
    rows:
      - Adelheid
      - Dorothea
      - Elfriede
      - Gerda
      - Hedwig
      - Käthe
      - Lotte
      - Ottilie
      - Traudl
      - Ursula
      - Anselm
      - Benno
      - Detlef
      - Egon
      - Florian
      - Gottlieb
      - Lorenz
      - Matthias
      - Ulrich
      - Volker

  - name: Indian Given Names
    aliases: [Indian first names, Indian forenames]
    die: d20
    parts: [{ name: Women, low: 1, high: 10 }, { name: Men, low: 11, high: 20 }]
    rows:
      - Amrita
      - Champa
      - Kamala
      - Lalita
      - Leela
      - Nirmala
      - Padma
      - Savitri
      - Shanta
      - Usha
      - Anand
      - Balram
      - Devraj
      - Gopinath
      - Harish
      - Keshav
      - Madhav
      - Mohan
      - Prakash
      - Vasant

  - name: Norwegian Given Names
    aliases: [Norwegian first names, Norwegian forenames]
    die: d20
    parts: [{ name: Women, low: 1, high: 10 }, { name: Men, low: 11, high: 20 }]
    rows:
      - Aslaug
      - Bergljot
      - Dagny
      - Gudrun
      - Hjørdis
      - Ingeborg
      - Ragnhild
      - Signe
      - Solveig
      - Torunn
      - Arvid
      - Birger
      - Eilif
      - Gunvald
      - Halvor
      - Leif
      - Oddvar
      - Sverre
      - Torleif
      - Trygve

  - name: Polish Given Names
    aliases: [Polish first names, Polish forenames]
    die: d20
    parts: [{ name: Women, low: 1, high: 10 }, { name: Men, low: 11, high: 20 }]
    rows:
      - Aniela
      - Bronisława
      - Danuta
      - Halina
      - Irena
      - Jadwiga
      - Kazimiera
      - Stefania
      - Wanda
      - Zofia
      - Błażej
      - Bolesław
      - Czesław
      - Feliks
      - Ignacy
      - Kazimierz
      - Leszek
      - Marian
      - Tadeusz
      - Zygmunt
