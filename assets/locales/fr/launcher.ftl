launcher-summary = Joue à deux, ou contre l’ordi
launcher-keywords = morpion;tic-tac-toe;oxo;croix;ronds;ultime;éphémère;gomoku;
launcher-description = Le morpion Classique, Éphémère ou Ultime, et le cinq en ligne, à deux sur un écran, à distance ou contre l’ordi. Les indices sont expliqués, l’analyse signale chaque erreur, et chaque grille a sa leçon et ses défis.
launcher-network = Pour jouer à deux en direct sur ton réseau.
