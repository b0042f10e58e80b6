gallimaufry:
  name: Velha Sra. Gallimaufry
  alt: Uma velha vidente de lenço estrelado pisca sobre a bola de cristal, por uma piada que ninguém contou ainda.
ottley:
  name: Sr. Ottley
  alt: Um atendente pálido e fantasmagórico, de óculos e gravata-borboleta, com uma etiqueta de achados e perdidos no próprio ombro.
octopus:
  name: O Polvo
  alt: Um polvo rosado e cansado, de luvas de borracha amarelas, segura um prato que não seca.
