name-you = आप
name-computer = कंप्यूटर
name-first = खिलाड़ी 1
name-second = खिलाड़ी 2
name-friend = दोस्त
name-by-mark = खिलाड़ी { $mark }

status-review = चाल: { $moves } में से { $number }
status-turn = { $who ->
    [you] आपकी बारी
    [computer] कंप्यूटर की बारी
   *[named] { $name } की बारी
}
status-win = { $who ->
    [you] आपकी जीत!
    [computer] कंप्यूटर जीता
   *[named] { $name } की जीत!
}
status-draw = बाज़ी ड्रॉ रही
status-no-result = कोई नतीजा नहीं
status-sending = भेजी जा रही है…
draws = ड्रॉ
card-leads-on = { $detail } ›
card-edit = बदलें
level-easy = आसान
level-medium = मध्यम
level-hard = कठिन
level-numbered = लेवल { $number }
level-character = { $number ->
    [1] सुस्तराम
    [2] डगमग
    [3] हँसमुख
    [4] अटल
    [5] होशियार
    [6] चालाक
    [7] दबंग
   *[8] महाबली
}
move-number = { $number }.

undo = चाल वापस
hint = संकेत
new-game = नई बाज़ी
menu = मेन्यू
review = समीक्षा
rematch = फिर खेलें
resign = हार मानें
my-game = मेरी बाज़ी
back = पीछे
next = आगे
try-it = आज़माएँ
done = हो गया
retry = फिर कोशिश

why = क्यों?
better = बेहतर
fix-my-mistakes = ग़लतियाँ सुधारें
spoken-why = क्यों? इस चाल का असर दिखाएँ
spoken-better = बेहतर चाल और उसके आगे की चालें दिखाएँ

play-computer = कंप्यूटर से खेलें
try-ultimate = अल्टीमेट आज़माएँ
play-level = { $level } खेलें
redo = चाल दोहराएँ
play-here = { $place } चलें
nudge-left = निशाना बाएँ करें
nudge-up = निशाना ऊपर करें
nudge-down = निशाना नीचे करें
nudge-right = निशाना दाएँ करें

starts = { $who ->
    [you] इस बार आप X हैं, तो पहली चाल आपकी।
    [computer] इस बार कंप्यूटर X है, तो पहली चाल उसकी।
   *[named] इस बार { $name } के पास X है, और पहली चाल भी।
}
tap-again = यहाँ चलने के लिए दोबारा छुएँ।
tap-ends-game = इससे बाज़ी ख़त्म होगी।
seeking-hint = अच्छी चाल की तलाश जारी है…
judging = चालें परखी जा रही हैं… { $percent }%
dead-game = अब किसी की जीत नहीं हो सकती। “फिर खेलें” दबाने पर यह ड्रॉ गिनी जाएगी।
practice-game = अभ्यास की बाज़ी, स्कोर में नहीं जुड़ेगी।
shared-game = शेयर की हुई बाज़ी, स्कोर में नहीं जुड़ेगी।
level-beaten = आपने बिना संकेत लिए “{ $level }” को हरा दिया!
next-level = लगातार तीन जीत। अब “{ $level }” हो जाए?
well-played = { $who ->
    [you] बहुत ख़ूब!
   *[named] बहुत ख़ूब, { $name }!
}
after-loss = { $turn ->
    [0] अच्छी बाज़ी रही! फिर खेलें?
    [1] अच्छी कोशिश! अगली बाज़ी आपकी हो सकती है।
   *[2] ख़ूब टक्कर दी! हर बाज़ी से खेल निखरता है।
}
after-draw = किसी की लाइन नहीं बनी। एक और हो जाए?
after-long-draw = { $moves } चालों में कोई लाइन नहीं बनी। एक और हो जाए?

welcome-back = फिर से स्वागत है! आपकी बाज़ी इंतज़ार कर रही है।
sound-is-on = आवाज़ चालू है।
sound-is-off = आवाज़ बंद है।
set-aside = आपकी अधूरी बाज़ी “बाज़ियाँ” में मिलेगी।
undo-brings-back = “चाल वापस” से वह लौट आएगी।
brought-back = पिछली बाज़ी लौट आई।
score-was-reset = यह स्कोर रीसेट हुआ। “बाज़ियाँ” से कुछ नहीं हटा।
names-kept = सेव हो गया। पूरी हो चुकी बाज़ियों में पुराने नाम ही रहेंगे।
seats-changed = दोनों खिलाड़ियों ने जगह बदल ली।
score-stays = स्कोर नाम के साथ रहता है। पुराना नाम लिखने पर वह लौट आएगा।
copied-link = लिंक कॉपी हुआ। इससे बोर्ड की यही स्थिति खुलेगी।
copied-link-to-game = लिंक कॉपी हुआ। इससे पूरी बाज़ी खुलेगी।
copied-moves = चालें कॉपी हुईं। पेस्ट करने पर यही स्थिति खुलेगी।
copied-moves-of-game = चालें कॉपी हुईं। पेस्ट करने पर पूरी बाज़ी खुलेगी।
exported = आपकी बाज़ियाँ { $path } में हैं।
imported = { $games ->
    [0] इस फ़ाइल में कोई नई बाज़ी नहीं है।
    [one] सूची में { $games } बाज़ी जोड़ी गई।
   *[other] सूची में { $games } बाज़ियाँ जोड़ी गईं।
}
imported-moves = फ़ाइल की नई चालें आपकी बाज़ियों में जुड़ गईं।

spoken-played = { $mark } ने { $place } पर चाल चली।
spoken-turn = { $mark } की बारी ({ $name })।
spoken-review = { $moves } में से चाल { $number }।
spoken-win = { $who ->
    [you] आपकी जीत हुई।
    [computer] कंप्यूटर जीता।
   *[named] { $name } की जीत हुई।
}
spoken-draw = बाज़ी ड्रॉ रही।
spoken-no-result = कोई नतीजा नहीं।
spoken-score = स्कोर: { $first } ({ $first_mark }) { $wins }, { $second } ({ $second_mark }) { $losses }, ड्रॉ { $draws }।
spoken-empty = ख़ाली
spoken-cell = ख़ाना { $place }, { $content }
spoken-fading-cell = ख़ाना { $place }, { $content }, अब यही मिटेगा
spoken-cell-in-play = बोर्ड { $board }, ख़ाना { $cell }, { $content }
spoken-cell-out-of-play = बोर्ड { $board }, ख़ाना { $cell }, { $content }, अभी यहाँ चाल नहीं
spoken-cell-won = बोर्ड { $board }, ख़ाना { $cell }, { $content }, बोर्ड { $mark } ने जीता
spoken-card = { $name }, { $mark }, स्कोर { $points }।
spoken-card-with-detail = { $name }, { $detail }, { $mark }, स्कोर { $points }।
spoken-card-without-score = { $name }।
spoken-change-names = नाम, रंग और तस्वीरें बदलें
spoken-move = चाल { $number }: { $place } पर { $mark }
spoken-inaccuracy = चाल { $number }: { $place } पर { $mark }, कमज़ोर चाल
spoken-mistake = चाल { $number }: { $place } पर { $mark }, ग़लती
spoken-blunder = चाल { $number }: { $place } पर { $mark }, भारी ग़लती
spoken-option = { $heading }: { $option }
spoken-beaten = { $level }, बिना संकेत हराया
next-mistake = अगली ग़लती
spoken-title = { $title }।
spoken-line = आगे की चालें: { $moves }।
spoken-done = { $task }। हो गया।

clock = घड़ी
clock-none = नहीं
spoken-time-left = बचा समय: { $time }।
spoken-time-is-low = { $who ->
    [you] आपके पास दस सेकंड से कम हैं।
   *[named] { $name } के पास दस सेकंड से कम हैं।
}
clock-is = घड़ी { $clock } की है।
clock-means = हर खिलाड़ी के लिए { $start }।
clock-means-with-increment = हर खिलाड़ी के लिए { $start }, और हर चाल पर { $increment } अलग से।
minutes = { $minutes } मिनट
seconds = { $seconds } सेकंड
minutes-and-seconds = { $minutes } { $seconds }
