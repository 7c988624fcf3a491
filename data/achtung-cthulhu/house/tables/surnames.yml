tables:
  - name: British Surnames
    aliases: [British last names, British family names]
    die: d20
    rows:
      - Applegarth
      - Blenkin
      - Catchpole
      - Dimmock
      - Entwistle
      - Farthing
      - Garbutt
      - Hebblewhite
      - Inchbald
      - Jolliffe
      - Kinnaird
      - Loveday
      - McAusland
      - Nettleship
      - Oakshott
      - Penhallow
      - Prothero
      - Rudge
      - Thackray
      - Wetherall

  - name: American Surnames
    aliases: [American last names, American family names]
    die: d20
    rows:
      - Abruzzo
      - Birdsall
      - Culpepper
      - Dombrow
      - Eckhart
      - Fontenot
      - Gatewood
      - Haskins
      - Ishida
      - Kessler
      - Lindqvist
      - Mabry
      - Newcomb
      - O'Rourke
      - Pettibone
      - Quintana
      - Rosenfeld
      - Stovall
      - Tolliver
      - Vandergriff

  - name: French Surnames
    aliases: [French last names, French family names]
    die: d20
    rows:
      - Aubertin
      - Bellanger
      - Chabrier
      - Delorme
      - Estève
      - Fauchier
      - Gaudin
      - Hervieu
      - Jouvenel
      - Kerbrat
      - Lachaud
      - Malherbe
      - Noirot
      - Ozanne
      - Peyrac
      - Quentel
      - Rouvier
      - Sabatier
      - Thévenin
      - Vasseur

  - name: German Surnames
    aliases: [German last names, German family names]
    die: d20
    rows:
      - Achterberg
      - Birnbach
      - Dornfeld
      - Eschweiler
      - Falkenrath
      - Grunewald
      - Haberkorn
      - Imhoff
      - Kaltwasser
      - Lindenau
      - Morgenroth
      - Nussbaumer
      - Ostertag
      - Pfefferle
      - Quandel
      - Rehbein
      - Sauerbier
      - Tiefenbach
      - Vogelsang
      - Winterhalt

  - name: Indian Surnames
    aliases: [Indian last names, Indian family names]
    die: d20
    rows:
      - Apte
      - Bakshi
      - Bhandari
      - Chitnis
      - Dhawan
      - Gokarn
      - Hegde
      - Kamat
      - Kanekar
      - Lahiri
      - Mathur
      - Nadkarni
      - Phadnis
      - Purohit
      - Rege
      - Sanyal
      - Sethi
      - Talwar
      - Trivedi
      - Varma

  - name: Norwegian Surnames
    aliases: [Norwegian last names, Norwegian family names]
    die: d20
    rows:
      - Aasheim
      - Bjørkli
      - Brattvik
      - Dalsbø
      - Eidsvåg
      - Fjellstad
      - Grønvold
      - Haugland
      - Isaksen
      - Kvalheim
      - Langøy
      - Myrvang
      - Nesheim
      - Opsahl
      - Rødsand
      - Skarvik
      - Solbakk
      - Tveit
      - Ulvestad
      - Vikøren

  - name: Polish Surnames
    aliases: [Polish last names, Polish family names]
    die: d20
    rows:
      - Bednarz
      - Cieślak
      - Drozd
      - Gajda
      - Jarząb
      - Kaczor
      - Kołodziej
      - Kruk
      - Łuczak
      - Madej
      - Niemczyk
      - Olejnik
      - Pasternak
      - Rybak
      - Sikora
      - Sroka
      - Szczygieł
      - Wilk
      - Wróbel
      - Zięba
