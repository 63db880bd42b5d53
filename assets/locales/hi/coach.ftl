run = { $length ->
    [3] तीन की लाइन
    [4] चार की लाइन
    [5] पाँच की लाइन
   *[other] { $length } की लाइन
}
hint-cell = ख़ाना { $cell }
ticked-cell = टिक वाला ख़ाना
crossed-cell = काटा हुआ ख़ाना
hint-first-move = { $keys } चुनें: अच्छी शुरुआत है, लाइन बनाने के कई रास्ते खुलेंगे।
hint-only-move = { $keys } चुनें: बस यही चाल बची है।
hint-wins = { $keys } चुनें: बाज़ी आपकी!
hint-blocks = { $keys } चुनें: विरोधी की { $run } रुक जाएगी।
hint-blocks-in-vain = { $keys } चुनें: { $run } तो रुकेगी, पर अब विरोधी की चूक ही बाज़ी बचा सकती है।
hint-two-threats = { $keys } चुनें: दो वार होंगे, और रुकेगा सिर्फ़ एक।
hint-forced-win = { $keys } चुनें: जवाब कुछ भी हो, जीत पक्की है।
hint-stops-fork = { $keys } चुनें: विरोधी का दोहरा वार, यानी एक साथ दो वार, टल जाएगा।
hint-keeps-draw = { $keys } चुनें: ड्रॉ बना रहेगा।
hint-nothing-saves = { $keys } चुनें: अब विरोधी की चूक ही बाज़ी बचा सकती है।
hint-best-found = { $keys } चुनें: इससे अच्छी चाल नहीं मिली।
hint-threatens-game = { $keys } चुनें: यह बाज़ी जीतने का वार है।
hint-takes-board = { $keys } चुनें: बोर्ड आपका हो जाएगा।
hint-blocks-game = { $keys } चुनें: विरोधी की जीत वाला ख़ाना घिर जाएगा।
hint-blocks-board = { $keys } चुनें: उस बोर्ड में विरोधी की लाइन रुक जाएगी।
hint-threatens-board = { $keys } चुनें: यह उस बोर्ड को जीतने का वार है।
hint-sends-safely = { $keys } चुनें: विरोधी को वहाँ चलना होगा जहाँ कोई ख़तरा नहीं।
hint-avoids-loss = { $keys } चुनें: विरोधी को जीत वाला ख़ाना नहीं मिलेगा।
hint-makes-four = { $length ->
    [4] { $keys } चुनें: तिकड़ी बनेगी, जो विरोधी को रोकनी ही होगी।
   *[other] { $keys } चुनें: चौकड़ी बनेगी, जो विरोधी को रोकनी ही होगी।
}
hint-makes-open-three = { $length ->
    [4] { $keys } चुनें: खुली जोड़ी बनेगी, जो दोनों तरफ़ बढ़ सकती है।
   *[other] { $keys } चुनें: खुली तिकड़ी बनेगी, जो दोनों तरफ़ बढ़ सकती है।
}
hint-blocks-open-three = { $length ->
    [4] { $keys } चुनें: विरोधी की खुली जोड़ी रुक जाएगी।
   *[other] { $keys } चुनें: विरोधी की खुली तिकड़ी रुक जाएगी।
}
hint-forcing-moves = { $keys } चुनें: यहाँ से वार पर वार करके जीत पक्की है।
hint-makes-open-two = { $length ->
    [4] { $keys } चुनें: नई लाइन शुरू होगी, जो आगे बढ़ सकती है।
   *[other] { $keys } चुनें: खुली जोड़ी बनेगी, जो खुली तिकड़ी बन सकती है।
}
hint-blocks-open-two = { $length ->
    [4] { $keys } चुनें: वहाँ विरोधी की खुली जोड़ी नहीं बन पाएगी।
   *[other] { $keys } चुनें: वहाँ विरोधी की खुली तिकड़ी नहीं बन पाएगी।
}
hint-all-draw = { $keys } चुनें: यहाँ हर चाल से ड्रॉ बना रहेगा।
hint-some-draw = { $count ->
    [one] { $keys } चुनें: सिर्फ़ इसी चाल से ड्रॉ बना रहेगा।
   *[other] { $keys } चुनें: यह ड्रॉ बनाए रखने वाली { $count } चालों में से एक है।
}
hint-all-equal = { $keys } चुनें: यहाँ सभी चालें लगभग बराबर हैं।
hint-several-equal = { $keys } चुनें: यह कई अच्छी चालों में से एक है।
hint-some-equal = { $keys } चुनें: यह { $count } अच्छी चालों में से एक है।
hint-avoid = { $cell } न चुनें: { to-opponent } { when }{ deed } का मौक़ा मिलेगा।
hint-leads-to = { $keys } चुनें: आपको { when }{ deed } का मौक़ा मिलेगा।
hint-but-lost = पर अब विरोधी की चूक ही बाज़ी बचा सकती है।

# The mover in the ergative, so that the verb agrees with its object and not with the player.
by-mover = { $who ->
    [you] आपने
    [computer] कंप्यूटर ने
   *[named] { $name } ने
}
# "You have", "the computer has".
with-mover = { $who ->
    [you] आपके पास
    [computer] कंप्यूटर के पास
   *[named] { $name } के पास
}
# "Your", "the computer's", before a feminine noun.
movers = { $who ->
    [you] आपकी
    [computer] कंप्यूटर की
   *[named] { $name } की
}
# The opponent in the dative.
to-opponent = { $other ->
    [you] आपको
    [computer] कंप्यूटर को
   *[named] { $other_name } को
}
deed = { $deed ->
    [win] तुरंत जीतने
    [force-win] जीत पक्की करने
    [block] लाइन रोकने
    [two-threats] एक साथ दो वार करने
    [stop-fork] दोहरा वार रोकने
    [threaten-game] जीत का वार करने
    [take-board] { spot } बोर्ड जीतने
    [block-game] जीत वाला ख़ाना घेरने
    [block-board] { spot-oblique } बोर्ड में लाइन रोकने
    [threaten-board] { spot-oblique } बोर्ड में नई जोड़ी बनाने
    [choose] कोई भी खुला बोर्ड चुनने
    [four] { $length ->
        [4] तिकड़ी बनाने
       *[other] चौकड़ी बनाने
    }
    [open-three] { $length ->
        [4] खुली जोड़ी बनाने
       *[other] खुली तिकड़ी बनाने
    }
    [block-open-three] { $length ->
        [4] खुली जोड़ी रोकने
       *[other] खुली तिकड़ी रोकने
    }
    [open-two] { $length ->
        [4] नई खुली लाइन शुरू करने
       *[other] खुली जोड़ी बनाने
    }
    [block-open-two] { $length ->
        [4] खुली जोड़ी बनने से रोकने
       *[other] खुली तिकड़ी बनने से रोकने
    }
   *[threaten] वार करने
}
when = { $when ->
    [later] कुछ चाल बाद{ " " }
   *[now] { "" }
}
allowed = { by-mover } { to-opponent } { when }{ deed } का मौक़ा दिया।
overlooked = { by-mover } { when }{ deed } का मौक़ा गँवाया।
sent-to-win = { by-mover } { to-opponent } { spot-oblique } बोर्ड में भेजा, जिसे अब जीता जा सकता है।
left-open-three = { $length ->
    [4] { by-mover } खुली जोड़ी नहीं रोकी।
   *[other] { by-mover } खुली तिकड़ी नहीं रोकी।
}
allowed-two-threats = { by-mover } { to-opponent } एक साथ दो वार करने दिए।
overlooked-two-threats = { by-mover } एक साथ दो वार करने का मौक़ा गँवाया।
overlooked-stronger-move = { with-mover } इससे अच्छी चाल थी।

line-of-better = { $number ->
    [0] यह है बेहतर चाल।
   *[other] बेहतर चाल के बाद ({ $moves } में से { $number })।
}
line-of-worse = { $number ->
    [0] यह है खेली गई चाल।
   *[other] इसका असर ({ $moves } में से { $number })।
}
line-deed = { with-mover } { deed } का मौक़ा है।
line-move = { $mark } { $place }

summary = { $name }: { $figures }
summary-figures = { $mistakes ->
    [0] { $accuracy }% सटीकता, कोई ग़लती नहीं।
    [one] { $accuracy }% सटीकता, { $mistakes } ग़लती।
   *[other] { $accuracy }% सटीकता, { $mistakes } ग़लतियाँ।
}
summary-turn = चाल { $number } पर बाज़ी पलटी।

lead-even = बाज़ी बराबरी पर है।
lead-slight = { with-mover } थोड़ी बढ़त है।
lead-clear = { with-mover } बड़ी बढ़त है।

comment-won = { $style ->
    [shown] { by-mover } इस चाल से बाज़ी जीती।
   *[written] { by-mover } { $place } चलकर बाज़ी जीती।
}
comment-played = { $style ->
    [shown] { by-mover } यह चाल चली।
   *[written] { by-mover } { $place } पर चाल चली।
}
comment-missed-block = { $style ->
    [shown] { by-mover } लाइन नहीं रोकी।
   *[written] { by-mover } { $place } पर चाल चली, और { $block } पर लाइन नहीं रोकी।
}
comment-wins-from-the-start = { $style ->
    [shown] { with-mover } इस पहली चाल से ही पक्की जीत का रास्ता है।
   *[written] { by-mover } { $place } चलकर जीत पक्की की: पहली चाल से ही O की हार तय है।
}
comment-keeps-win = { $style ->
    [shown] { by-mover } इस चाल से जीत हाथ में रखी।
   *[written] { by-mover } { $place } चलकर जीत हाथ में रखी।
}
comment-keeps-draw = { $style ->
    [shown] { by-mover } इस चाल से ड्रॉ बनाए रखा।
   *[written] { by-mover } { $place } चलकर ड्रॉ बनाए रखा।
}
comment-decided = { $style ->
    [shown] इसी से बाज़ी का फ़ैसला हुआ।
   *[written] { movers } चाल { $place } से बाज़ी का फ़ैसला हुआ।
}
comment-slip = { $style ->
    [shown] चूक हुई।
   *[written] { movers } चाल { $place } एक चूक थी।
}
comment-inaccuracy = { $style ->
    [shown] कमज़ोर चाल।
   *[written] { movers } चाल { $place } कमज़ोर थी।
}
comment-mistake = { $style ->
    [shown] ग़लती हुई।
   *[written] { movers } चाल { $place } एक ग़लती थी।
}
comment-blunder = { $style ->
    [shown] भारी ग़लती।
   *[written] { movers } चाल { $place } भारी ग़लती थी।
}

chances-fell = { movers } संभावना { $from }% से घटकर { $to }% रह गई।
lost-from-the-start = पहली चाल से ही हार तय थी।
nothing-saves = यहाँ बाज़ी नहीं बच सकती।
loses-by-force = इससे हार तय है, पर कोई ख़ास बेहतर चाल नहीं मिली।
faultless-proven = बेदाग़ बाज़ी: किसी से चूक नहीं हुई।
faultless-found = इस बाज़ी में कोई ग़लती नहीं मिली।

missed-win = एक चाल में मिल रही जीत छूट गई।
missed-gives-game = इससे विरोधी को तुरंत जीत मिलती है।
missed-forced-win = पक्की जीत छूट गई।
missed-gives-forced-win = इससे विरोधी की जीत पक्की होती है।
missed-gives-board = इससे बोर्ड { $board } हाथ से जाता है।
missed-gives-free-choice = इससे विरोधी को खुली छूट मिलती है।
missed-board = बोर्ड { $board } जीता जा सकता था।
missed-block = बोर्ड { $board } में लाइन रोकनी थी।
missed-game-threat = बाज़ी जीतने का वार छूट गया।
missed-sends-to = इससे विरोधी को बोर्ड { $board } में चलने का फ़ायदा मिलता है।
missed-open-three = विरोधी की खुली तिकड़ी रोकनी थी।
missed-two-threats = एक साथ दो वार करने वाली चाल छूट गई।
missed-gives-two-threats = इससे विरोधी को दोहरे वार का मौक़ा मिलता है।
missed-stronger-move = इससे अच्छी चाल छूट गई।

better-keeps-win = { $moves } चलने से जीत हाथ में रहती।
better-keeps-draw = { $moves } चलने से ड्रॉ बना रहता।
better-found = { $moves } चलना बेहतर था।
list-more = { $list }, { $next }
list-or = { $list } या { $last }

ticked-keeps-win = { $count ->
    [one] टिक वाले ख़ाने से जीत हाथ में रहती।
   *[other] टिक वाले किसी भी ख़ाने से जीत हाथ में रहती।
}
ticked-was-better = { $count ->
    [one] टिक वाला ख़ाना बेहतर था।
   *[other] टिक वाले ख़ाने बेहतर थे।
}
