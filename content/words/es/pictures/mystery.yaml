gallimaufry:
  name: La anciana señora Gallimaufry
  alt: Una vieja vidente con pañuelo de estrellas guiña un ojo sobre su bola de cristal, por un chiste que nadie ha contado aún.
ottley:
  name: Señor Ottley
  alt: Un encargado pálido y fantasmal, con lentes y corbatín, y una etiqueta de objetos perdidos en su propio hombro.
octopus:
  name: El pulpo
  alt: Un pulpo rosado y cansado, con guantes de goma amarillos, sostiene un plato que no se seca.
