launcher-summary = Graj ze znajomymi albo z komputerem
launcher-keywords = kółko;krzyżyk;super;ultimate;znikające;gomoku;pięć w rzędzie;
launcher-description = Kółko i krzyżyk w wersji klasycznej, znikającej i super, a do tego pięć w rzędzie. Dla dwóch osób przy jednym ekranie lub na odległość albo dla jednej z komputerem. Porady wyjaśniają ruch, analiza zaznacza każdy błąd, a każda plansza ma swoją lekcję i zadania.
launcher-network = Aby grać ze znajomymi w twojej sieci lokalnej.
