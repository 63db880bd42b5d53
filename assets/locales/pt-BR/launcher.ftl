launcher-summary = Jogue com alguém ou contra o computador
launcher-keywords = velha;jogo do galo;três em linha;cinco em linha;super;some-some;gomoku;
launcher-description = Jogo da velha Clássico, Some-some e Super, além de cinco em linha: para duas pessoas, na mesma tela ou a distância, ou contra o computador. As dicas explicam o porquê, a análise aponta cada erro e todo tabuleiro tem lição e desafios.
launcher-network = Para jogar online com alguém na sua rede.
