launcher-summary = Arkadaşınla ya da bilgisayara karşı oyna
launcher-keywords = xox;tic-tac-toe;üç taş;süper;kaybolan;gomoku;
launcher-description = Klasik, Kaybolan ve Süper XOX, bir de gomoku: aynı ekranda ya da uzaktan iki kişiyle veya bilgisayara karşı. İpuçları nedenini söyler, analiz her hatayı gösterir, her tahtanın bir dersi ve bulmacaları vardır.
launcher-network = Ağındaki bir arkadaşınla canlı oynamak için.
