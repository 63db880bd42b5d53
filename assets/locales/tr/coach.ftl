run = { $length ->
    [3] üç taş
    [4] dört taş
    [5] beş taş
   *[other] { $length } taş
}
hint-cell = { $cell }. kareye
ticked-cell = Tikli kareye
crossed-cell = Üstü çizili kareye
hint-first-move = { $keys } oyna: iyi bir başlangıç, birçok diziye yol açar.
hint-only-move = { $keys } oyna: başka hamle kalmadı.
hint-wins = { $keys } oyna: oyunu kazanırsın!
hint-blocks = { $keys } oyna: rakip { $run } dizemez.
hint-blocks-in-vain = { $keys } oyna: rakip şimdi { $run } dizemez, ama hata yapmazsa kazanır.
hint-two-threats = { $keys } oyna: iki tehdit kurarsın, rakip ancak birini keser.
hint-forced-win = { $keys } oyna: rakip ne yaparsa yapsın kazanırsın.
hint-stops-fork = { $keys } oyna: rakibin çatalını, yani çifte tehdidini önlersin.
hint-keeps-draw = { $keys } oyna: beraberliği korur.
hint-nothing-saves = { $keys } oyna: rakip hata yapmazsa artık kurtuluş yok.
hint-best-found = { $keys } oyna: bulunan en iyi hamle.
hint-threatens-game = { $keys } oyna: kazanma tehdidi kurarsın.
hint-takes-board = { $keys } oyna: tahtayı alırsın.
hint-blocks-game = { $keys } oyna: rakibe oyunu kazandıracak kareyi kaparsın.
hint-blocks-board = { $keys } oyna: rakibin o tahtadaki dizisini kesersin.
hint-threatens-board = { $keys } oyna: o tahtada tehdit kurarsın.
hint-sends-safely = { $keys } oyna: rakibi zararsız bir yere gönderirsin.
hint-avoids-loss = { $keys } oyna: rakibi kazanacağı kareden uzak tutarsın.
hint-makes-four = { $length ->
    [4] { $keys } oyna: üçlü yaparsın, rakip kesmek zorunda.
   *[other] { $keys } oyna: dörtlü yaparsın, rakip kesmek zorunda.
}
hint-makes-open-three = { $length ->
    [4] { $keys } oyna: iki ucu da boş bir açık ikili yaparsın.
   *[other] { $keys } oyna: iki ucu da boş bir açık üçlü yaparsın.
}
hint-blocks-open-three = { $length ->
    [4] { $keys } oyna: açık ikiliyi kesersin.
   *[other] { $keys } oyna: açık üçlüyü kesersin.
}
hint-forcing-moves = { $keys } oyna: art arda tehditlerle kazanırsın.
hint-makes-open-two = { $length ->
    [4] { $keys } oyna: önü açık bir dizi başlatırsın.
   *[other] { $keys } oyna: açık üçlüye dönüşebilecek bir açık ikili yaparsın.
}
hint-blocks-open-two = { $length ->
    [4] { $keys } oyna: rakibin açık ikili yapacağı kareyi kaparsın.
   *[other] { $keys } oyna: rakibin açık üçlü yapacağı kareyi kaparsın.
}
hint-all-draw = { $keys } oyna: her hamle beraberliği korur.
hint-some-draw = { $count ->
    [one] { $keys } oyna: beraberliği koruyan tek hamle bu.
   *[other] { $keys } oyna: beraberliği koruyan { $count } hamleden biri.
}
hint-all-equal = { $keys } oyna: her hamle aşağı yukarı aynı.
hint-several-equal = { $keys } oyna: birkaç iyi hamleden biri.
hint-some-equal = { $keys } oyna: { $count } iyi hamleden biri.
hint-avoid = { $cell } oynama: { opponent-can }.
hint-leads-to = { $keys } oyna: { when }{ deed }irsin.
hint-but-lost = Ama rakip hata yapmazsa kurtuluş yok.

mover = { $who ->
    [you] Sen
    [computer] Bilgisayar
   *[named] { $name }
}
# The personal ending of a verb in the past tense whose subject is the mover: oynadın, oynadı.
verb-n = { $who ->
    [you] n
    [computer] { "" }
   *[named] { "" }
}
# The opponent can do the deed.
opponent-can = { $other ->
    [you] sen { when }{ deed }irsin
    [computer] bilgisayar { when }{ deed }ir
   *[named] { $other_name } { when }{ deed }ir
}
# The mover played the move.
mover-played = { mover } { $place } oynadı{ verb-n }
# Each deed is a stem in -abil or -ebil, so all of them take the same endings: -ir, -irsin, -irdi.
deed = { $deed ->
    [win] oyunu kazanabil
    [force-win] kazanmayı garantileyebil
    [block] bir diziyi kesebil
    [two-threats] çifte tehdit kurabil
    [stop-fork] çifte tehdidi önleyebil
    [threaten-game] kazanma tehdidi kurabil
    [take-board] { spot } tahtayı alabil
    [block-game] kazandıran kareyi kapatabil
    [block-board] { spot } tahtada diziyi kesebil
    [threaten-board] { spot } tahtada yeni bir ikili dizebil
    [choose] tahtayı serbestçe seçebil
    [four] { $length ->
        [4] üçlü yapabil
       *[other] dörtlü yapabil
    }
    [open-three] { $length ->
        [4] açık ikili yapabil
       *[other] açık üçlü yapabil
    }
    [block-open-three] { $length ->
        [4] açık ikiliyi kesebil
       *[other] açık üçlüyü kesebil
    }
    [open-two] { $length ->
        [4] önü açık bir dizi başlatabil
       *[other] açık ikili yapabil
    }
    [block-open-two] { $length ->
        [4] açık ikiliyi önleyebil
       *[other] açık üçlüyü önleyebil
    }
   *[threaten] tehdit kurabil
}
when = { $when ->
    [later] az sonra{ " " }
   *[now] { "" }
}
allowed = { mover } açık verdi{ verb-n }: { opponent-can }.
overlooked = { mover } { when }{ deed }irdi{ verb-n }.
sent-to-win = { $other ->
    [you] { mover } seni { spot } tahtaya gönderdi, orayı alabilirsin.
    [computer] { mover } bilgisayarı { spot } tahtaya gönderdi{ verb-n }, o da orayı alabilir.
   *[named] { mover } rakibi { spot } tahtaya gönderdi{ verb-n }, { $other_name } orayı alabilir.
}
left-open-three = { $length ->
    [4] { mover } açık ikiliyi kesmedi{ verb-n }.
   *[other] { mover } açık üçlüyü kesmedi{ verb-n }.
}
allowed-two-threats = { $other ->
    [you] { mover } sana çifte tehdit fırsatı verdi.
    [computer] { mover } bilgisayara çifte tehdit fırsatı verdi{ verb-n }.
   *[named] { mover } açık verdi{ verb-n }: { $other_name } çifte tehdit kurabilir.
}
overlooked-two-threats = { mover } çifte tehdit fırsatını kaçırdı{ verb-n }.
overlooked-stronger-move = { mover } daha iyi oynayabilirdi{ verb-n }.

line-of-better = { $number ->
    [0] Daha iyi hamle bu.
   *[other] Daha iyi hamleden sonra: { $number }/{ $moves }.
}
line-of-worse = { $number ->
    [0] Oynanan hamle bu.
   *[other] Yol açtıkları: { $number }/{ $moves }.
}
line-deed = { $who ->
    [you] Sen { deed }irsin.
    [computer] Bilgisayar { deed }ir.
   *[named] { $name } { deed }ir.
}
line-move = { $mark } { $place }

summary = { $name }: { $figures }
summary-figures = { $mistakes ->
    [0] %{ $accuracy } isabet, hata yok.
    [one] %{ $accuracy } isabet, { $mistakes } hata.
   *[other] %{ $accuracy } isabet, { $mistakes } hata.
}
summary-turn = Oyun { $number }. hamlede döndü.

lead-even = Oyun dengede.
lead-slight = { $who ->
    [you] Biraz öndesin.
    [computer] Bilgisayar biraz önde.
   *[named] { $name } biraz önde.
}
lead-clear = { $who ->
    [you] Epey öndesin.
    [computer] Bilgisayar epey önde.
   *[named] { $name } epey önde.
}

comment-won = { $style ->
    [shown] { mover } bu hamleyle kazandı{ verb-n }.
   *[written] { mover-played } ve kazandı{ verb-n }.
}
comment-played = { $style ->
    [shown] { mover } buraya oynadı{ verb-n }.
   *[written] { mover-played }.
}
comment-missed-block = { $style ->
    [shown] { mover } diziyi kesmedi{ verb-n }.
   *[written] { mover-played }, oysa { $block } ile kesmek gerekiyordu.
}
comment-wins-from-the-start = { $style ->
    [shown] { mover } daha ilk hamlede kazanmayı garantiledi{ verb-n }.
   *[written] { mover-played } ve kazanmayı garantiledi{ verb-n }: O için oyun ilk hamleden kayıp.
}
comment-keeps-win = { $style ->
    [shown] { mover } bu hamleyle kazancı korudu{ verb-n }.
   *[written] { mover-played } ve kazancı korudu{ verb-n }.
}
comment-keeps-draw = { $style ->
    [shown] { mover } bu hamleyle beraberliği korudu{ verb-n }.
   *[written] { mover-played } ve beraberliği korudu{ verb-n }.
}
comment-decided = { $style ->
    [shown] Sonucu bu belirledi.
   *[written] { mover-played }, sonucu bu belirledi.
}
comment-slip = { $style ->
    [shown] Dalgınlık.
   *[written] { mover-played }: dalgınlık.
}
comment-inaccuracy = { $style ->
    [shown] Küçük hata.
   *[written] { mover-played }: küçük hata.
}
comment-mistake = { $style ->
    [shown] Hata.
   *[written] { mover-played }: hata.
}
comment-blunder = { $style ->
    [shown] Büyük hata.
   *[written] { mover-played }: büyük hata.
}

chances-fell = { $who ->
    [you] Şansın %{ $from } iken %{ $to } oldu.
    [computer] Bilgisayarın şansı %{ $from } iken %{ $to } oldu.
   *[named] { $name } için şans %{ $from } iken %{ $to } oldu.
}
lost-from-the-start = Oyun daha ilk hamlede kaybedilmişti.
nothing-saves = Burada kurtuluş yok.
loses-by-force = Bu kesin kaybeder, ama çok daha iyisi bulunamadı.
faultless-proven = Kusursuz oyun: kimse hata yapmadı.
faultless-found = Bu oyunda hata bulunmadı.

missed-win = Tek hamlede kazanç vardı.
missed-gives-game = Rakip hemen kazanabilir.
missed-forced-win = Kesin bir kazanç kaçtı.
missed-gives-forced-win = Rakibe kesin kazanç veriyor.
missed-gives-board = { $board }. tahtayı rakibe veriyor.
missed-gives-free-choice = Rakip istediği tahtayı seçebilir.
missed-board = { $board }. tahta alınabilirdi.
missed-block = { $board }. tahtada kesmek gerekirdi.
missed-game-threat = Kazanma tehdidi kurulabilirdi.
missed-sends-to = Rakibi, işine gelen { $board }. tahtaya gönderiyor.
missed-open-three = Açık üçlüyü kesmek gerekirdi.
missed-two-threats = Çifte tehdit kurulabilirdi.
missed-gives-two-threats = Rakip çifte tehdit kurabilir.
missed-stronger-move = Daha güçlü hamle vardı.

better-keeps-win = { $moves } kazancı korurdu.
better-keeps-draw = { $moves } beraberliği korurdu.
better-found = { $moves } daha iyiydi.
list-more = { $list }, { $next }
list-or = { $list } ya da { $last }

ticked-keeps-win = { $count ->
    [one] Tikli kare kazancı korurdu.
   *[other] Tikli karelerin her biri kazancı korurdu.
}
ticked-was-better = { $count ->
    [one] Tikli kare daha iyiydi.
   *[other] Tikli kareler daha iyiydi.
}
