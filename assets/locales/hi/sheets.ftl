cancel = रद्द करें
save = सेव करें
keep-it = रहने दें

game-name = ज़ीरो-काटा
tab-play = खेलें
tab-games = बाज़ियाँ
tab-settings = सेटिंग
tab-help = मदद
back-to-my-game = अपनी बाज़ी पर लौटें
back-to-this-device = इस डिवाइस पर खेलें
review-this-game = इस बाज़ी की समीक्षा
copy-link = लिंक कॉपी करें
copy-moves = चालें कॉपी करें
paste = बाज़ी पेस्ट करें

choose-a-game = खेल चुनें
board = बोर्ड
size = आकार
against = किसके साथ
against-friend = दोस्त
against-computer = कंप्यूटर
against-online = ऑनलाइन
against-by-link = लिंक से
level = लेवल
who-starts = पहली चाल
take-turns = बारी-बारी
play = खेलें
resume = जारी रखें
invite = बुलाएँ
carries-on = ऐसी एक बाज़ी पहले से चल रही है।
x-starts = जिसकी पहली चाल, उसका X।
online-means = दोस्त को बुलाने के लिए आपको लिंक और QR कोड मिलेगा।
by-link-means = हर चाल के बाद एक-दूसरे को बाज़ी का लिंक भेजें।

players = खिलाड़ी
names = नाम और तस्वीरें
your-name = आपका नाम
name-too-long = यह बहुत लंबा है। नाम में { $most } अक्षर तक हो सकते हैं।
spoken-appearance = { $player }: { $choice }
colour = { $id ->
    [blue] नीला
    [violet] बैंगनी
    [pink] गुलाबी
    [orange] नारंगी
    [gold] सुनहरा
   *[green] हरा
}
animal = { $id ->
    [cat] बिल्ली
    [dog] कुत्ता
    [rabbit] ख़रगोश
    [bear] भालू
    [fox] लोमड़ी
   *[frog] मेंढक
}

language = भाषा
language-system = सिस्टम
theme = थीम
theme-system = सिस्टम
theme-light = हल्की
theme-dark = गहरी
sound = आवाज़
sound-on = चालू
sound-off = बंद
motion = एनिमेशन
motion-system = सिस्टम
motion-full = पूरा
motion-reduced = कम
reset-score = स्कोर रीसेट करें
reset-question = यह स्कोर रीसेट करें?
reset-warning =
    { $first }: { $wins }, { $second }: { $losses }, और { $draws } ड्रॉ।

    सिर्फ़ इस बोर्ड पर, इस विरोधी के साथ वाला स्कोर शून्य होगा। “बाज़ियाँ” से कुछ नहीं हटेगा।
yes-reset = हाँ, रीसेट करें
server = सर्वर
server-address = सर्वर का पता
server-rule = ऑनलाइन बाज़ियाँ इसी सर्वर पर चलती हैं। सर्वर न हो, तो यह कंप्यूटर उन्हें अपने लोकल नेटवर्क पर होस्ट करता है।
not-a-server = यह सर्वर का पता नहीं है। ऐसे लिखें: { $example }

no-games = अभी कोई बाज़ी नहीं। आपकी खेली हर बाज़ी यहाँ रहेगी।
show-games = हाल की बाज़ियाँ
show-records = रिकॉर्ड
record = { $wins } जीत, { $losses } हार, { $draws } ड्रॉ
no-records = कोई बाज़ी पूरी करें, उसका नतीजा यहाँ जुड़ेगा।
game-on-the-board = अभी बोर्ड पर
newer-games = नई बाज़ियाँ
older-games = पुरानी बाज़ियाँ
export = सभी बाज़ियाँ एक्सपोर्ट करें
import = बाज़ियाँ इंपोर्ट करें
open = खोलें
delete = मिटाएँ
delete-question = यह बाज़ी मिटा दें?
delete-warning = यह वापस नहीं आएगी, और इसका नतीजा स्कोर से हट जाएगा।
delete-warning-unscored = यह वापस नहीं आएगी।
yes-delete = हाँ, मिटाएँ
game-is-gone = वह बाज़ी अब सूची में नहीं है।
game-players = { $first } बनाम { $second }
game-practice = अभ्यास।
game-watched = देखी हुई।
game-shared = शेयर की हुई।
game-won = { $who ->
    [you] आपकी जीत।
    [computer] कंप्यूटर जीता।
   *[named] { $name } की जीत।
}
game-drawn = ड्रॉ।
game-without-result = कोई नतीजा नहीं।
game-unfinished = अधूरी।
game-your-move = आपकी बारी।
game-your-answer = आपके जवाब का इंतज़ार है।
game-details = { $details } · { $next }
spoken-game = { $players }। { $result } { $details }
date = { $day } { $month ->
    [1] जनवरी
    [2] फ़रवरी
    [3] मार्च
    [4] अप्रैल
    [5] मई
    [6] जून
    [7] जुलाई
    [8] अगस्त
    [9] सितंबर
    [10] अक्टूबर
    [11] नवंबर
   *[12] दिसंबर
} { $year }

help-coach = चाल नहीं सूझ रही? “संकेत” अच्छी चाल दिखाता है और वजह भी बताता है। “समीक्षा” पूरी बाज़ी की ग़लतियाँ दिखाती है और बेहतर चालों पर टिक लगाती है। पाठ और पहेलियों के लिए “खेलें” में “सीखें” खोलें।
help-keys = कीबोर्ड
help-mac = Mac पर Ctrl की जगह Cmd दबाएँ।
keys-digits = 1 से 9
keys-digits-do = ख़ाने में चलें, या बोर्ड चुनें
keys-arrows = तीर, Enter
keys-arrows-do = कर्सर खिसकाएँ, वहाँ चलें
keys-tab = Tab, Enter
keys-tab-do = बटन पर जाएँ, उसे दबाएँ
keys-undo = Ctrl+Z, Ctrl+Y
keys-undo-do = चाल वापस, चाल दोहराएँ
keys-copy = Ctrl+C, Ctrl+V
keys-copy-do = यह बाज़ी कॉपी, दूसरी पेस्ट करें
keys-letters = R, H, M
keys-letters-do = नई बाज़ी, संकेत, आवाज़ बंद
keys-step = बायाँ, दायाँ तीर
keys-step-do = समीक्षा में पीछे, आगे
keys-ends = Home, End
keys-ends-do = उसकी पहली और आख़िरी चाल
keys-mistake = N
keys-mistake-do = उसकी अगली ग़लती
keys-page = Page Up, Down
keys-page-do = पन्ना स्क्रोल करें
keys-help = ?, Esc
keys-help-do = मदद, बंद करें
keys-full-screen = F11
keys-full-screen-do = पूरी स्क्रीन
