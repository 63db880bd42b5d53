name-you = أنت
name-computer = الحاسوب
name-first = اللاعب 1
name-second = اللاعب 2
name-friend = صديق
name-by-mark = اللاعب { $mark }

status-review = النقلة { $number } من { $moves }
status-turn = { $who ->
    [you] دورك
    [computer] دور الحاسوب
   *[named] دور { $name }
}
status-win = { $who ->
    [you] الفوز لك!
    [computer] فاز الحاسوب
   *[named] فوز { $name }!
}
status-draw = تعادل
status-no-result = بلا نتيجة
status-sending = جارٍ الإرسال…
draws = تعادل
card-leads-on = { $detail } ›
card-edit = تعديل
level-easy = سهل
level-medium = متوسط
level-hard = صعب
level-numbered = المستوى { $number }
level-character = { $number ->
    [1] نعسان
    [2] حيران
    [3] فرحان
    [4] رزين
    [5] ذكي
    [6] ماكر
    [7] شرس
   *[8] جبّار
}
move-number = { $number }.

undo = تراجع
hint = تلميح
new-game = جولة جديدة
menu = القائمة
review = مراجعة
rematch = جولة أخرى
resign = استسلام
my-game = جولتي
back = السابق
next = التالي
try-it = تجربة
done = تم
retry = من جديد

why = لماذا؟
better = الأفضل
fix-my-mistakes = تصحيح أخطائي
spoken-why = لماذا؟ عرض ما تسمح به هذه النقلة
spoken-better = عرض النقلة الأفضل وما يليها

play-computer = اللعب ضد الحاسوب
try-ultimate = تجربة الخارقة
play-level = تجربة «{ $level }»
redo = إعادة
play-here = لعب { $place }
nudge-left = تحريك إلى اليسار
nudge-up = تحريك إلى الأعلى
nudge-down = تحريك إلى الأسفل
nudge-right = تحريك إلى اليمين

starts = { $who ->
    [you] علامتك X هذه المرة، فالبداية لك.
    [computer] علامة الحاسوب X هذه المرة، فالبداية له.
   *[named] علامة X والبداية هذه المرة مع { $name }.
}
tap-again = لمسة أخرى للّعب هنا.
tap-ends-game = هذه النقلة تنهي الجولة.
seeking-hint = نبحث عن نقلة جيدة…
judging = جارٍ تقييم النقلات… { $percent }%
dead-game = لم يعد الفوز ممكنًا. مع «جولة أخرى» تُحسب هذه تعادلًا.
practice-game = جولة تدريب، لا تُحسب في النتيجة.
shared-game = جولة مشارَكة، لا تُحسب في النتيجة.
level-beaten = هزمت «{ $level }» بلا تلميحات!
next-level = ثلاثة انتصارات متتالية. هل نجرّب «{ $level }»؟
well-played = { $who ->
    [you] أحسنت!
   *[named] أحسنت يا { $name }!
}
after-loss = { $turn ->
    [0] جولة ممتعة! هل نلعب مجددًا؟
    [1] محاولة جيدة! قد تكون الجولة القادمة لك.
   *[2] منافسة قوية! لعبك يتحسّن مع كل جولة.
}
after-draw = لم يكتمل أي صف. جولة أخرى؟
after-long-draw = مرّت { $moves } نقلة بلا صف. جولة أخرى؟

welcome-back = أهلًا بعودتك! جولتك بانتظارك.
sound-is-on = الصوت يعمل.
sound-is-off = الصوت مكتوم.
set-aside = جولتك غير المكتملة باقية في «الجولات».
undo-brings-back = زر «تراجع» يعيدها.
brought-back = عادت الجولة السابقة.
score-was-reset = صُفّرت هذه النتيجة. وما لعبته باقٍ في «الجولات».
names-kept = تم الحفظ. الجولات المنتهية تحتفظ بالأسماء التي لُعبت بها.
seats-changed = تبادل اللاعبان مقعديهما.
score-stays = تبقى النتيجة مع الاسم. اكتب الاسم القديم لتعود نتيجته.
copied-link = نُسخ الرابط. من يفتحه يجد هذا الوضع.
copied-link-to-game = نُسخ الرابط. من يفتحه يجد الجولة كاملة.
copied-moves = نُسخت النقلات. من يلصقها يجد هذا الوضع.
copied-moves-of-game = نُسخت النقلات. من يلصقها يجد الجولة كاملة.
exported = جولاتك محفوظة في { $path }.
imported = { $games ->
    [0] لا جولات جديدة في هذا الملف.
    [one] أُضيفت جولة واحدة إلى «الجولات».
    [two] أُضيفت جولتان إلى «الجولات».
    [few] أُضيفت { $games } جولات إلى «الجولات».
    [many] أُضيفت { $games } جولة إلى «الجولات».
   *[other] أُضيفت { $games } جولة إلى «الجولات».
}
imported-moves = أُضيفت إلى جولاتك النقلات الأحدث من الملف.

spoken-played = نقلة { $mark } في { $place }.
spoken-turn = دور { $mark } ({ $name }).
spoken-review = النقلة { $number } من { $moves }.
spoken-win = { $who ->
    [you] الفوز لك.
    [computer] فاز الحاسوب.
   *[named] الفوز من نصيب { $name }.
}
spoken-draw = تعادل.
spoken-no-result = بلا نتيجة.
spoken-score = النتيجة: { $first } ({ $first_mark }) { $wins }، { $second } ({ $second_mark }) { $losses }، التعادلات { $draws }.
spoken-empty = فارغة
spoken-cell = الخانة { $place }، { $content }
spoken-fading-cell = الخانة { $place }، { $content }، ستختفي أولًا
spoken-cell-in-play = اللوحة { $board }، الخانة { $cell }، { $content }
spoken-cell-out-of-play = اللوحة { $board }، الخانة { $cell }، { $content }، غير متاحة الآن
spoken-cell-won = اللوحة { $board }، الخانة { $cell }، { $content }، اللوحة من نصيب { $mark }
spoken-card = { $name }، { $mark }، النتيجة { $points }.
spoken-card-with-detail = { $name }، { $detail }، { $mark }، النتيجة { $points }.
spoken-card-without-score = { $name }.
spoken-change-names = تغيير الأسماء والألوان والصور
spoken-move = النقلة { $number }: { $mark } في { $place }
spoken-inaccuracy = النقلة { $number }: { $mark } في { $place }، غير دقيقة
spoken-mistake = النقلة { $number }: { $mark } في { $place }، خطأ
spoken-blunder = النقلة { $number }: { $mark } في { $place }، خطأ فادح
spoken-option = { $heading }: { $option }
spoken-beaten = { $level }، هزمته بلا تلميحات
next-mistake = الخطأ التالي
spoken-title = { $title }.
spoken-line = ما يلي ذلك: { $moves }.
spoken-done = { $task }. تم.

clock = الساعة
clock-none = بلا ساعة
spoken-time-left = الوقت المتبقي: { $time }.
spoken-time-is-low = { $who ->
    [you] لديك أقل من عشر ثوانٍ.
   *[named] لدى { $name } أقل من عشر ثوانٍ.
}
clock-is = الساعة مضبوطة على { $clock }.
clock-means = لكل طرف { $start }.
clock-means-with-increment = لكل طرف { $start }، وتُضاف { $increment } مع كل نقلة.
minutes = { $minutes ->
    [zero] { $minutes } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتان
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}
seconds = { $seconds ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $seconds } ثوانٍ
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
}
minutes-and-seconds = { $minutes } و{ $seconds }
