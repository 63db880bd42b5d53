cancel = إلغاء
save = حفظ
keep-it = الإبقاء عليها

game-name = إكس أو
tab-play = اللعب
tab-games = الجولات
tab-settings = الإعدادات
tab-help = المساعدة
back-to-my-game = العودة إلى جولتي
back-to-this-device = اللعب على هذا الجهاز
review-this-game = مراجعة هذه الجولة
copy-link = نسخ الرابط
copy-moves = نسخ النقلات
paste = لصق جولة

choose-a-game = اختيار اللعبة
board = اللوحة
size = الحجم
against = ضد
against-friend = صديق
against-computer = الحاسوب
against-online = عبر الشبكة
against-by-link = بالرابط
level = المستوى
who-starts = من يبدأ؟
take-turns = بالتناوب
play = هيا نلعب
resume = متابعة
invite = دعوة
carries-on = هناك جولة جارية بهذه الاختيارات.
x-starts = علامة X لمن يبدأ.
online-means = سيظهر لك رابط ورمز QR لدعوة صديق.
by-link-means = بعد كل نقلة، يُرسَل رابط الجولة إلى الطرف الآخر.

players = اللاعبان
names = الأسماء والصور
your-name = اسمك
name-too-long = الاسم طويل جدًا. أقصى عدد للأحرف: { $most }.
spoken-appearance = { $player }: { $choice }
colour = { $id ->
    [blue] أزرق
    [violet] بنفسجي
    [pink] وردي
    [orange] برتقالي
    [gold] ذهبي
   *[green] أخضر
}
animal = { $id ->
    [cat] قطة
    [dog] كلب
    [rabbit] أرنب
    [bear] دب
    [fox] ثعلب
   *[frog] ضفدع
}

language = اللغة
language-system = لغة النظام
theme = المظهر
theme-system = النظام
theme-light = فاتح
theme-dark = داكن
sound = الصوت
sound-on = تشغيل
sound-off = إيقاف
motion = الحركة
motion-system = النظام
motion-full = كاملة
motion-reduced = مخفّفة
reset-score = تصفير النتيجة
reset-question = تصفير هذه النتيجة؟
reset-warning =
    { $first }: { $wins }. { $second }: { $losses }. التعادلات: { $draws }.

    ستعود هذه النتيجة وحدها إلى الصفر، على هذه اللوحة وضد هذا الخصم. ويبقى ما لعبته في «الجولات».
yes-reset = نعم، تصفير
server = الخادم
server-address = عنوانه
server-rule = تُقام الجولات عبر الشبكة على هذا الخادم. وبدونه يستضيفها هذا الجهاز على شبكته المحلية.
not-a-server = هذا ليس عنوان خادم. يُكتب العنوان هكذا: { $example }

no-games = لا جولات بعد. ستُحفظ هنا كل جولاتك.
show-games = آخر الجولات
show-records = النتائج
record = فوز { $wins }، خسارة { $losses }، تعادل { $draws }
no-records = عند انتهاء أي جولة، تُحسب نتيجتها هنا.
game-on-the-board = على اللوحة الآن
newer-games = جولات أحدث
older-games = جولات أقدم
export = تصدير كل الجولات
import = استيراد جولات
open = فتح
delete = حذف
delete-question = حذف هذه الجولة؟
delete-warning = لن يمكن استرجاعها، ولن تُحسب في النتيجة.
delete-warning-unscored = لن يمكن استرجاعها.
yes-delete = نعم، حذف
game-is-gone = لم تعد هذه الجولة في القائمة.
game-players = { $first } ضد { $second }
game-practice = تدريب.
game-watched = مشاهدة.
game-shared = مشارَكة.
game-won = { $who ->
    [you] الفوز لك.
    [computer] فاز الحاسوب.
   *[named] فوز { $name }.
}
game-drawn = تعادل.
game-without-result = بلا نتيجة.
game-unfinished = غير مكتملة.
game-your-move = دورك.
game-your-answer = في انتظار ردك.
game-details = { $details } · { $next }
spoken-game = { $players }. { $result } { $details }
date = { $day } { $month ->
    [1] يناير
    [2] فبراير
    [3] مارس
    [4] أبريل
    [5] مايو
    [6] يونيو
    [7] يوليو
    [8] أغسطس
    [9] سبتمبر
    [10] أكتوبر
    [11] نوفمبر
   *[12] ديسمبر
} { $year }

help-coach = هل احترت؟ زر «تلميح» يعرض نقلة جيدة ويشرح السبب. وزر «مراجعة» يمرّ على الجولة، ويبيّن أخطاءها، ويؤشّر على الأفضل بعلامة صح. وفي «التعلّم»، ضمن «اللعب»، دروس وألغاز.
help-keys = المفاتيح
help-mac = على Mac، يُستخدم Cmd بدل Ctrl.
keys-digits = من 1 إلى 9
keys-digits-do = اللعب في خانة، أو اختيار لوحة
keys-arrows = الأسهم، Enter
keys-arrows-do = تحريك المؤشر، اللعب عنده
keys-tab = Tab ثم Enter
keys-tab-do = الانتقال إلى زر ثم ضغطه
keys-undo = Ctrl+Z و Ctrl+Y
keys-undo-do = تراجع، إعادة
keys-copy = Ctrl+C و Ctrl+V
keys-copy-do = نسخ هذه الجولة، لصق أخرى
keys-letters = R و H و M
keys-letters-do = جولة جديدة، تلميح، كتم الصوت
keys-step = يسار، يمين
keys-step-do = التنقل في المراجعة
keys-ends = Home و End
keys-ends-do = أول نقلة فيها وآخر نقلة
keys-mistake = N
keys-mistake-do = الخطأ التالي فيها
keys-page = Page Up, Down
keys-page-do = تمرير الصفحة
keys-help = ? و Esc
keys-help-do = المساعدة، إغلاق
keys-full-screen = F11
keys-full-screen-do = ملء الشاشة
