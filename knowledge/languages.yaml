# Replies to a message that is not in English. Model-written.
#   words  common in the language and not in English; a language that shares one lists it too
english: >-  # words that outweigh foreign ones in a name such as "El Paso de la Cruz"
  the is are was and of to for with on at it this that we my our you do does can need needs want wants what how
  when where who permit feet ft sq lot yard pad road street drive
english_only: >-
  I can read only English, and I will not guess. Please ask in English, or call Village Hall at {phone}.
languages:
  spanish:
    reply: >-
      Lo siento, solo puedo leer inglés, y no quiero darle una respuesta equivocada. Para recibir ayuda, llame
      al ayuntamiento (Village Hall) al {phone} o vaya a {address}. Pregunte si hay un intérprete, o vaya con
      alguien que hable inglés. También puede escribir aquí su pregunta en inglés.


      Antes de excavar, pregunte si necesita un permiso, y llame al 811 para que marquen las líneas
      subterráneas.
    enough_alone: [hola, gracias, español, espanol, ayuda, necesito, permiso]
    words: >-
      necesito necesita necesitamos permiso permisos para una un uno cuánto cuanto cuánta cuántos qué que pies
      cuadrados metros tengo tiene quiero queremos puedo puede podemos los las el la de del por estoy voy vamos
      terreno cuando cuándo cuál dónde donde cómo como quién hola gracias favor buenos buenas días tardes español
      espanol habla hablas hablo inglés ingles ayuda ayudar cuesta multa casa vecino tierra excavar construir
      hacer mi en es y con está esta hay pero muy usted obra trabajo lodo
  german:
    words: ich eine einen brauche für und genehmigung nicht ist wie viel kostet der das wir mein meine muss
  french:
    words: je une un permis est ce pour besoin des les de la le que combien faut il mon ai bonjour dois
  portuguese:
    words: preciso uma um não para de que licença quanto custa meu minha você obrigado terreno metros quadrados
  italian:
    words: ho bisogno di un una la il che permesso quanto costa sono mio devo
  polish:
    words: czy potrzebuję pozwolenie pozwolenia jest nie ile kosztuje się
  hmong:
    words: kuv puas yuav daim ntawv tau cai koj
