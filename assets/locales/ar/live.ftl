live-game = عن بُعد
invited = في الانتظار
connected = على الخط
away = لا اتصال

invite-a-friend = دعوة صديق
show-the-link = عرض الرابط
setting-up = جارٍ تجهيز الجولة…
first-to-open = أول من يفتح هذا الرابط يلعب ضدك، ومن يأتي بعده يشاهد.
hosted-here = يستضيف هذا الجهاز الجولة على شبكته المحلية ما دامت هذه النافذة مفتوحة.
only-opens-here = لا يعمل هذا الرابط إلا على هذا الجهاز.
friend-needs-the-game = يجب أن تكون اللعبة لدى الطرف الآخر أيضًا، للصق الرابط فيها.
notify-me = تنبيهي عند دوري
resign-question = الاستسلام في هذه الجولة؟
resign-warning = يُحسب ذلك خسارة. ويمكنك بعدها طلب جولة أخرى.
yes-resign = نعم، أستسلم
leave = مغادرة نهائية
leave-question = مغادرة هذه الجولة المباشرة؟
leave-warning = لن يمكنك العودة إليها.
leave-loses = وإن كانت جارية، فستُحسب خسارة.
yes-leave = نعم، أغادر
stay = سأبقى
delete-leaves = هذا يعني أيضًا مغادرة الجولة المباشرة نهائيًا، وإبلاغ الطرف الآخر.

show-link = عرض الرابط
send-link = إرسال الرابط
add-name = إضافة اسم
yes = نعم
no = لا
withdraw = سحب الطلب
take-seat = اللعب بعلامة { $mark }
go-there = إلى الجولة
watch = شاهد

joining = جارٍ الانضمام إلى الجولة…
connecting = جارٍ الاتصال…
retrying = انقطع الاتصال. نحاول مجددًا، والجولة محفوظة.
retrying-unsent = لا يوجد اتصال. تم الحفظ، وسيُرسل عند عودة الاتصال.
cut-off-timed = لا اتصال. قد لا تكون الساعة صحيحة حتى يعود.
cut-off-unsent = لا يوجد اتصال. ربما لم يصل ذلك، وقد يكون وقتك يجري.
nobody-yet = في انتظار فتح الرابط لدى الطرف الآخر.
friend-away = لا اتصال مع { $name }.
game-will-wait = الجولة ستنتظر.
send-link-again = إن تعذّرت العودة فأرسل الرابط من جديد.
clock-runs-on = لكن الساعة لا تتوقف.
watching = أنت في وضع المشاهدة.
earlier-game = بدأت بعدها جولة أخرى.
move-and-send = علامتك { $mark }. نقلتك أولًا، ثم إرسال الرابط.
send-and-wait = عليك إرسال الرابط، ثم فتح رابط الرد.
send-the-end = بقي إرسال الرابط، لتصل النهاية إلى الطرف الآخر.

ended-resigned = { $who ->
    [you] انتهت الجولة باستسلامك.
   *[named] انتهت الجولة باستسلام { $name }.
}
ended-left = { $who ->
    [you] انتهت الجولة بمغادرتك.
   *[named] انتهت الجولة بمغادرة { $name }.
}
ended-out-of-time = { $who ->
    [you] نفد وقتك.
   *[named] نفد وقت { $name }.
}
no-line-left = { $who ->
    [you] لم يعد بإمكانك إكمال صف.
   *[named] لم يعد بإمكان { $name } إكمال صف.
}
ended-dead = لم يعد الفوز ممكنًا لأحد.
ended-room-gone = لم تعد هذه الجولة على الخادم.
ended-seat-taken = انتقل مقعدك إلى جهاز آخر.
status-moved = انتقل المقعد
room-closed = هذه الجولة المباشرة مغلقة.

react = إرسال تفاعل
reaction = { $id ->
    [hello] مرحبًا!
    [nice_move] نقلة رائعة!
    [oops] أوه!
   *[good_game] جولة ممتعة!
}
spoken-reaction = { $name }: { $words }
reactions = التفاعلات في اللعب عبر الشبكة
reactions-on = تشغيل
reactions-off = إيقاف

asks-takeback = طلب من { $name } للتراجع عن نقلة.
reply-goes-too = وسيُلغى ردّك أيضًا.
asks-rematch = دعوة من { $name } إلى جولة أخرى.
asks-seat = طلب من أحد المشاهدين للّعب مكان { $name }.
asking-takeback = أُرسل طلبك للتراجع عن نقلتك.
asking-rematch = أُرسلت دعوتك إلى جولة أخرى.
asking-seat = أُرسل طلبك للّعب مكان { $name }.
declined-takeback = لا تراجع هذه المرة.
declined-rematch = لا جولة أخرى الآن.
declined-seat = رُفض طلبك للمقعد.
withdrawn-takeback = لم يعد طلب التراجع قائمًا.
withdrawn-rematch = لم تعد الدعوة إلى جولة أخرى قائمة.
withdrawn-seat = لم يعد طلب المقعد قائمًا.
lapsed-takeback = فات أوان طلب التراجع، فقد استمر اللعب.
lapsed-rematch = فات أوان الدعوة إلى جولة أخرى، فقد استمر اللعب.
lapsed-seat = فات أوان طلب المقعد.

joined = { $name } معنا الآن.
seated = المقعد لك، وعلامتك { $mark }.
took-back = أُلغيت النقلة.
rewound = فقد الخادم آخر النقلات. يستمر اللعب من هنا.
copied-invitation = نُسخ الرابط. بقي إرساله إلى الطرف الآخر.
copied-own-side = نُسخ الرابط. إنه يفتح جهتك أنت، فعليك اللعب قبل إرسال رابط.
link-was-earlier = الجولة تجاوزت هذا الرابط. وهذا وضعها الآن.
link-changed-moves = في هذا الرابط نقلات أخرى، والجولة تتبعه الآن.

call-your-move = حان دورك ضد { $name }.
call-clock-runs = وقتك يمضي.
call-game-over = انتهت جولتك مع { $name }.
call-playing-on = دور { $name } في جولتك المباشرة.
call-of-another = جولة أخرى: { $news }
waiting-game = العودة إلى { $name }
spoken-menu-with-call = القائمة. هناك من ينتظرك.

no-advice-yet = لا تلميحات ولا مراجعة حتى تنتهي الجولة.
only-watching = أنت في وضع المشاهدة فقط.
nobody-there = لم ينضم أحد بعد.
not-over = عليك إنهاء هذه الجولة أو الاستسلام أولًا.
no-randomness = هذا الجهاز لا يوفّر أرقامًا عشوائية لحماية المقعد.
already-declined = رُفض هذا الطلب أو سُحب، ولا يمكن تكراره الآن.
seat-not-free = هذا المقعد غير متاح.
shared-score = لا يمكن تصفير النتيجة في جولة مباشرة.
reacted-just-now = يُرجى الانتظار بضع ثوانٍ قبل التفاعل التالي.
cannot-react = يحتاج التفاعل إلى خادم محدَّث.
not-connected = لا يوجد اتصال، فلم يُرسَل ذلك.
no-link-yet = لا رابط قبل أن يجهّز الخادم الجولة.
denied-not-stored = تعذّر الحفظ على الخادم. يُرجى المحاولة بعد قليل.
denied-nobody-to-ask = إصدار اللعبة لدى الطرف الآخر قديم ولا يستقبل الطلبات.
denied-too-late = ما أرسلته وصل متأخرًا، فلا يُحتسب.

fault-unreachable = تعذّر الوصول إلى الخادم. يُرجى التأكد من الشبكة ومن أنه يعمل.
fault-no-such-room = لا توجد جولة كهذه. الرابط خاطئ أو منتهي الصلاحية، ويلزم رابط جديد.
fault-wrong-secret = الخادم لا يعرف مقعدك. يُرجى بدء جولة جديدة.
fault-old-client = اللعبة أقدم من الخادم. يُرجى تحديثها.
fault-old-server = الخادم أقدم من اللعبة. يُرجى طلب تحديثه ممن يديره.
fault-too-many-rooms = جولات كثيرة جارية من عنوانك. يُرجى مغادرة بعضها أو استخدام خادم آخر.
fault-no-more-rooms = لا يتّسع الخادم لجولة أخرى. يُرجى المحاولة لاحقًا.
fault-too-many-connections = اتصالات كثيرة من عنوانك. يُرجى إغلاق بعض الجولات.
fault-server-full = الخادم ممتلئ. سنحاول بعد قليل.
fault-too-fast = هذا أسرع مما يحتمله الخادم. سنحاول بعد قليل.
fault-not-stored = لا يمكن للخادم حفظ الجولات الآن. يُرجى الانتظار أو إبلاغ من يديره.
fault-bad-message = اللعبة والخادم غير متوافقين. يُرجى تحديثهما.
