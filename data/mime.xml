<?xml version="1.0" encoding="UTF-8"?>
<!-- SGF needs no entry: shared-mime-info knows it as application/x-go-sgf. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-piskvork-psq">
    <comment>Piskvork game record</comment>
    <comment xml:lang="de">Piskvork-Partie</comment>
    <comment xml:lang="es">Partida de Piskvork</comment>
    <comment xml:lang="fr">Partie Piskvork</comment>
    <comment xml:lang="ru">Партия Piskvork</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
    <magic>
      <match type="string" offset="0" value="Piskvorky "/>
    </magic>
  </mime-type>
</mime-info>
