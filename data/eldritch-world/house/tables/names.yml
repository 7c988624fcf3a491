tables:
  - name: Given Names of the 1920s
    aliases: [first names, forenames, random name]
    text: Everyday names and nicknames, for when anyone will do.
    die: d66
    rows: [
      Addie, Archie, Bea, Benny, Billie, Birdie, Cal, Cleo, Dell, Dot, Eddie, Etta, Fay,
      Frankie, Gus, Hal, Hester, Ike, Jo, Kit, Lottie, Lou, Mack, Mamie, Marion, Nat, Nell,
      Ollie, Queenie, Ray, Rosa, Sol, Tess, Vic, Walt, Winnie
    ]

  - id: womens-names-of-the-1920s
    name: Women's Names of the 1920s
    aliases: [female names, first names]
    die: d66
    rows: [
      Ada, Agnes, Alma, Beatrice, Bernice, Carmela, Clara, Constance, Cora, Dolores,
      Dorothy, Edith, Effie, Esther, Florence, Geneva, Hattie, Hazel, Ida, Inez, Irene,
      Josephine, Leonora, Lucille, Mabel, Maeve, Miriam, Nora, Odessa, Opal, Pearl,
      Rosalind, Sadie, Thelma, Viola, Wanda
    ]

  - id: mens-names-of-the-1920s
    name: Men's Names of the 1920s
    aliases: [male names, first names]
    die: d66
    rows: [
      Abel, Alonzo, Ambrose, Amos, Anton, August, Booker, Calvin, Chester, Clarence,
      Cornelius, Dominic, Eli, Elmer, Emmett, Everett, Felix, Floyd, Horace, Ignatius,
      Isadore, Jasper, Joaquim, Leland, Lucius, Milton, Morris, Orrin, Otis, Percy, Rufus,
      Salvatore, Silas, Thaddeus, Virgil, Wendell
    ]

  - name: Surnames of the 1920s
    aliases: [last names, family names]
    text: From the street directory of a port whose people came from everywhere.
    die: d66
    rows: [
      Abernathy, Amaral, Baptiste, Bellweather, Brandt, Calloway, Castellano, Chin, Coffin,
      Delacroix, Doyle, Eastlake, Feldman, Freeman, Gagnon, Haddad, Halloran, Hathaway,
      Ishida, Kasparian, Kowalczyk, Lindqvist, Loomis, Medeiros, Novak, Ortega, Pappas,
      Pruitt, Quill, Rasmussen, Rosenthal, Sayre, Thibodeau, Underhill, Voss, Whitlock
    ]
