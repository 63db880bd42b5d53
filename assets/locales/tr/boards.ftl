classic-name = Klasik
classic-won = Üç taş bir sırada!
classic-rule = Üç taşı dizen kazanır.
classic-help-1 = Sırayla boş bir kareye taş koyun. Hep X başlar. Üç taşını yatay, dikey ya da çapraz dizen kazanır.
classic-help-2 = Tahta dolar da kimse dizemezse oyun berabere biter.

vanishing-name = Kaybolan
vanishing-won = Üç taş bir sırada!
vanishing-rule = Üç taşı dizen kazanır. Dördüncüyü koyunca en eskisi kaybolur.
vanishing-help-1 = Üç taşı dizen kazanır, ama yalnızca üç taşın var. Dördüncüyü koyunca en eskisi kaybolur. Kaybolacak taş çizgili görünür.
vanishing-help-2 = Taş, diziler sayılmadan önce kaybolur. Bu yüzden X burada üst satırla kazanamaz. 40 hamlede kimse dizemezse oyun berabere biter.

ultimate-name = Süper
ultimate-won = Üç tahta bir sırada!
ultimate-rule = Aynı hizada üç küçük tahta al.
ultimate-help-1 = Oynadığın kare, rakibini aynı konumdaki tahtaya gönderir. Burada X sağ üst kareye oynadı. Bu yüzden O, çerçeveli olan sağ üst tahtada oynamalı.
ultimate-help-2 = Üç taşı dizen, küçük tahtayı alır ve orada tek bir büyük taş görünür. Alınan ya da dolan tahta kapanır. Kapalı tahtaya gönderilirsen istediğin açık tahtada oynarsın.
ultimate-help-3 = Aynı hizada üç küçük tahta alan, oyunu kazanır. Boyalı kare son hamleyi gösterir. Dokunmatik ekranda hamlenin rakibi nereye göndereceğini görmek için bir kez, oynamak için bir kez daha dokun.
ultimate-help-4 = Tahtalar ve kareler sol üstten başlayarak satır satır 1'den 9'a numaralanır. Hamlede önce tahta, sonra kare yazılır: 51, orta tahtanın sol üst karesidir.

bigger-name = Büyük
bigger-won = { $length ->
    [4] Dört taş bir sırada!
   *[5] Beş taş bir sırada!
}
bigger-rule = { $length ->
    [4] Dört taşı dizen kazanır.
   *[5] Beş taşı dizen kazanır.
}
bigger-help-1 = { $length ->
    [4] Dört taşını yatay, dikey ya da çapraz dizen kazanır. Her karenin adı bir harf ve bir sayıdır, örneğin c3.
   *[5] En az beş taşını yatay, dikey ya da çapraz dizen kazanır. Her karenin adı bir harf ve bir sayıdır, örneğin e5.
}
bigger-help-2 = { $length ->
    [4] İki ucu boş bir üçlü durdurulamaz. O yüzden diziyi iş oraya varmadan kes.
   *[5] Dörtlüyü hemen kesmelisin. İki ucu boş üçlüyü de, yoksa durdurulamayan bir dörtlü olur.
}
bigger-help-3 = Tek hamleyle iki tehdit kurarsan yalnızca biri kesilebilir. Dokunmatik ekranda nişan almak için bir kez dokun, oklarla ya da parmağını kaydırarak ayarla, oynamak için yine dokun.

board-of-size = { $side }×{ $side }

fading-next = { $place }. karedeki çizgili { $mark } kaybolacak.
fading-taken = Orası olmaz: çizgili taş hamlenden sonra kaybolur. Yine dene.
moves-left = { $moves ->
    [one] Bu son hamle.
   *[other] { $moves } hamle kaldı.
}

spot = { $number ->
    [1] sol üst
    [2] üst orta
    [3] sağ üst
    [4] sol orta
    [5] orta
    [6] sağ orta
    [7] sol alt
    [8] alt orta
   *[9] sağ alt
}
sending-rule = Oynadığın kare rakibinin tahtasını belirler.
sent-to = Rakip { spot } kareye oynadı, sen { spot } tahtadasın.
sent-anywhere = Kapalı tahtaya gönderildin. Çerçeveli olanlardan birini seç.
board-picked = { $board }. tahta. Kare numarasına, başka tahta için Esc'ye bas.
tap-sends-to = { $mark }, { $board }. tahtaya gider.
tap-gives-choice = { $mark } istediği tahtayı seçer.
illegal-sent-to = Orası olmaz: son hamle seni { spot } tahtaya gönderdi. Yine dene.
illegal-board-closed = Orası olmaz: { spot } tahta kapalı. Yine dene.
