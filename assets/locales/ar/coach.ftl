run = { $length ->
    [3] ثلاثة في صف
    [4] أربعة في صف
    [5] خمسة في صف
   *[other] { $length } في صف
}
hint-cell = الخانة { $cell }
ticked-cell = الخانة المؤشَّرة
crossed-cell = الخانة المشطوبة
hint-first-move = إليك { $keys }: بداية جيدة تفتح طرقًا كثيرة لإكمال صف.
hint-only-move = إليك { $keys }: لم تبقَ نقلة غيرها.
hint-wins = إليك { $keys }: بها الفوز!
hint-blocks = إليك { $keys }: تمنع الخصم من إكمال { $run }.
hint-blocks-in-vain = إليك { $keys }: تمنع إكمال { $run }، لكن لا نجاة الآن إلا بخطأ من الخصم.
hint-two-threats = إليك { $keys }: تصنع تهديدين، ولن يُصدّ إلا أحدهما.
hint-forced-win = إليك { $keys }: تقود إلى فوز مضمون مهما كان الرد.
hint-stops-fork = إليك { $keys }: تمنع الشوكة، وهي حيلة التهديدين معًا.
hint-keeps-draw = إليك { $keys }: تحفظ التعادل.
hint-nothing-saves = إليك { $keys }: لا نجاة الآن إلا بخطأ من الخصم.
hint-best-found = إليك { $keys }: أفضل ما وجدناه.
hint-threatens-game = إليك { $keys }: تهدّد بحسم الجولة.
hint-takes-board = إليك { $keys }: تُكسبك اللوحة.
hint-blocks-game = إليك { $keys }: تسدّ على الخصم خانة الفوز.
hint-blocks-board = إليك { $keys }: تسدّ صف الخصم في تلك اللوحة.
hint-threatens-board = إليك { $keys }: تهدّد بكسب تلك اللوحة.
hint-sends-safely = إليك { $keys }: ترسل الخصم إلى حيث لا خطر عليك.
hint-avoids-loss = إليك { $keys }: تُبعد الخصم عن خانة الفوز.
hint-makes-four = { $length ->
    [4] إليك { $keys }: تصنع ثلاثية على الخصم سدّها.
   *[other] إليك { $keys }: تصنع رباعية على الخصم سدّها.
}
hint-makes-open-three = { $length ->
    [4] إليك { $keys }: تصنع ثنائية مفتوحة يمكن مدّها من الطرفين.
   *[other] إليك { $keys }: تصنع ثلاثية مفتوحة يمكن مدّها من الطرفين.
}
hint-blocks-open-three = { $length ->
    [4] إليك { $keys }: تسدّ ثنائية الخصم المفتوحة.
   *[other] إليك { $keys }: تسدّ ثلاثية الخصم المفتوحة.
}
hint-forcing-moves = إليك { $keys }: تبدأ فوزًا بنقلات إجبارية، تهديدًا بعد تهديد.
hint-makes-open-two = { $length ->
    [4] إليك { $keys }: تبدأ صفًا يمكن مدّه.
   *[other] إليك { $keys }: تصنع ثنائية مفتوحة قد تصبح ثلاثية مفتوحة.
}
hint-blocks-open-two = { $length ->
    [4] إليك { $keys }: تحرم الخصم من ثنائية مفتوحة.
   *[other] إليك { $keys }: تحرم الخصم من ثلاثية مفتوحة.
}
hint-all-draw = إليك { $keys }: كل النقلات هنا تحفظ التعادل.
hint-some-draw = { $count ->
    [zero] إليك { $keys }: تحفظ التعادل.
    [one] إليك { $keys }: وحدها تحفظ التعادل.
    [two] إليك { $keys }: إحدى نقلتين تحفظان التعادل.
    [few] إليك { $keys }: واحدة من { $count } نقلات تحفظ التعادل.
    [many] إليك { $keys }: واحدة من { $count } نقلة تحفظ التعادل.
   *[other] إليك { $keys }: واحدة من { $count } نقلة تحفظ التعادل.
}
hint-all-equal = إليك { $keys }: كل النقلات هنا متقاربة.
hint-several-equal = إليك { $keys }: واحدة من عدة نقلات جيدة.
hint-some-equal = { $count ->
    [zero] إليك { $keys }: نقلة جيدة.
    [one] إليك { $keys }: نقلة جيدة.
    [two] إليك { $keys }: إحدى نقلتين جيدتين.
    [few] إليك { $keys }: واحدة من { $count } نقلات جيدة.
    [many] إليك { $keys }: واحدة من { $count } نقلة جيدة.
   *[other] إليك { $keys }: واحدة من { $count } نقلة جيدة.
}
hint-avoid = حذارِ من { $cell }: { gives-opponent } فرصة { deed }{ when }.
hint-leads-to = إليك { $keys }: تتيح لك { deed }{ when }.
hint-but-lost = لكن لا نجاة الآن إلا بخطأ من الخصم.

# "Your move", "the computer's move": as the subject, it keeps a player's gender out of the verb.
movers-move = { $who ->
    [you] نقلتك
    [computer] نقلة الحاسوب
   *[named] نقلة { $name }
}
# "(The move) gives you", "gives the computer".
gives-opponent = { $other ->
    [you] تمنحك
    [computer] تمنح الحاسوب
   *[named] تمنح { $other_name }
}
# "You can", before a verbal noun such as deed.
mover-can = { $who ->
    [you] بإمكانك
    [computer] بإمكان الحاسوب
   *[named] بإمكان { $name }
}
# "In your favour".
for-mover = { $who ->
    [you] لصالحك
    [computer] لصالح الحاسوب
   *[named] لصالح { $name }
}
deed = { $deed ->
    [win] الفوز فورًا
    [force-win] ضمان الفوز
    [block] سدّ صف
    [two-threats] صنع تهديدين معًا
    [stop-fork] منع تهديدين معًا
    [threaten-game] التهديد بحسم الجولة
    [take-board] كسب اللوحة { spot }
    [block-game] سدّ خانة الفوز
    [block-board] سدّ الصف في اللوحة { spot }
    [threaten-board] صنع تهديد جديد في اللوحة { spot }
    [choose] اختيار أي لوحة مفتوحة
    [four] { $length ->
        [4] صنع ثلاثية
       *[other] صنع رباعية
    }
    [open-three] { $length ->
        [4] صنع ثنائية مفتوحة
       *[other] صنع ثلاثية مفتوحة
    }
    [block-open-three] { $length ->
        [4] سدّ ثنائية مفتوحة
       *[other] سدّ ثلاثية مفتوحة
    }
    [open-two] { $length ->
        [4] بدء صف يمكن مدّه
       *[other] صنع ثنائية مفتوحة
    }
    [block-open-two] { $length ->
        [4] منع ثنائية مفتوحة
       *[other] منع ثلاثية مفتوحة
    }
   *[threaten] صنع تهديد
}
when = { $when ->
    [later] { " " }بعد بضع نقلات
   *[now] { "" }
}
allowed = { movers-move } { gives-opponent } فرصة { deed }{ when }.
overlooked = { movers-move } تضيّع فرصة { deed }{ when }.
sent-to-win = { $other ->
    [you] { movers-move } ترسلك إلى اللوحة { spot }، وبإمكانك كسبها.
    [computer] { movers-move } ترسل الحاسوب إلى اللوحة { spot }، وبإمكانه كسبها.
   *[named] { movers-move } ترسل { $other_name } إلى اللوحة { spot }، وكسبها ممكن.
}
left-open-three = { $length ->
    [4] { movers-move } لم تسدّ الثنائية المفتوحة.
   *[other] { movers-move } لم تسدّ الثلاثية المفتوحة.
}
allowed-two-threats = { movers-move } { gives-opponent } فرصة صنع تهديدين معًا.
overlooked-two-threats = { movers-move } تضيّع فرصة صنع تهديدين معًا.
overlooked-stronger-move = كان { mover-can } لعب نقلة أقوى.

line-of-better = { $number ->
    [0] هذه هي النقلة الأفضل.
   *[other] بعد النقلة الأفضل: { $number } من { $moves }.
}
line-of-worse = { $number ->
    [0] هذه هي النقلة التي لُعبت.
   *[other] ما تسمح به: { $number } من { $moves }.
}
line-deed = { mover-can } { deed }.
line-move = { $mark } { $place }

summary = { $name }: { $figures }
summary-figures = { $mistakes ->
    [0] الدقة { $accuracy }%، بلا أخطاء.
    [one] الدقة { $accuracy }%، خطأ واحد.
    [two] الدقة { $accuracy }%، خطآن.
    [few] الدقة { $accuracy }%، { $mistakes } أخطاء.
    [many] الدقة { $accuracy }%، { $mistakes } خطأً.
   *[other] الدقة { $accuracy }%، { $mistakes } خطأ.
}
summary-turn = انقلبت الجولة عند النقلة { $number }.

lead-even = الجولة متكافئة.
lead-slight = تقدّم طفيف { for-mover }.
lead-clear = تقدّم كبير { for-mover }.

comment-won = { $style ->
    [shown] هذه النقلة أنهت الجولة { for-mover }.
   *[written] { movers-move } في { $place } حقّقت الفوز.
}
comment-played = { $style ->
    [shown] هذه { movers-move }.
   *[written] { movers-move } في { $place }.
}
comment-missed-block = { $style ->
    [shown] { movers-move } لم تسدّ الصف.
   *[written] { movers-move } في { $place } لم تسدّ الصف عند { $block }.
}
comment-wins-from-the-start = { $style ->
    [shown] { mover-can } ضمان الفوز من هذه النقلة الأولى.
   *[written] { movers-move } في { $place } تضمن الفوز: خسارة O محتومة من أول نقلة.
}
comment-keeps-win = { $style ->
    [shown] { movers-move } هنا تحفظ الفوز.
   *[written] { movers-move } في { $place } تحفظ الفوز.
}
comment-keeps-draw = { $style ->
    [shown] { movers-move } هنا تحفظ التعادل.
   *[written] { movers-move } في { $place } تحفظ التعادل.
}
comment-decided = { $style ->
    [shown] هنا حُسمت الجولة.
   *[written] { movers-move } في { $place } حسمت الجولة.
}
comment-slip = { $style ->
    [shown] هفوة.
   *[written] { movers-move } في { $place } هفوة.
}
comment-inaccuracy = { $style ->
    [shown] نقلة غير دقيقة.
   *[written] { movers-move } في { $place } غير دقيقة.
}
comment-mistake = { $style ->
    [shown] خطأ.
   *[written] { movers-move } في { $place } خطأ.
}
comment-blunder = { $style ->
    [shown] خطأ فادح.
   *[written] { movers-move } في { $place } خطأ فادح.
}

chances-fell = { $who ->
    [you] هبطت فرصك من { $from }% إلى { $to }%.
    [computer] هبطت فرص الحاسوب من { $from }% إلى { $to }%.
   *[named] هبطت فرص { $name } من { $from }% إلى { $to }%.
}
lost-from-the-start = كانت الخسارة محتومة من أول نقلة.
nothing-saves = لا شيء ينقذ الجولة هنا.
loses-by-force = تخسر حتمًا، لكن لم يُعثر على أفضل منها بكثير.
faultless-proven = جولة متقنة، بلا هفوة من أحد.
faultless-found = لم نجد أي خطأ في هذه الجولة.

missed-win = ضاع بها فوز بنقلة واحدة.
missed-gives-game = إنها تتيح للخصم الفوز فورًا.
missed-forced-win = ضاع بها فوز مضمون.
missed-gives-forced-win = إنها تمنح الخصم فوزًا مضمونًا.
missed-gives-board = إنها تهدي الخصم اللوحة { $board }.
missed-gives-free-choice = إنها تتيح للخصم اختيار أي لوحة مفتوحة.
missed-board = كان يمكن كسب اللوحة { $board }.
missed-block = كان يجب سدّ الصف في اللوحة { $board }.
missed-game-threat = ضاع بها تهديد بحسم الجولة.
missed-sends-to = إنها ترسل الخصم إلى اللوحة { $board }، وهذا في صالحه.
missed-open-three = كان يجب سدّ ثلاثية الخصم المفتوحة.
missed-two-threats = ضاعت بها فرصة صنع تهديدين معًا.
missed-gives-two-threats = إنها تتيح للخصم صنع تهديدين معًا.
missed-stronger-move = كانت هناك نقلة أقوى.

better-keeps-win = كان اللعب في { $moves } سيحفظ الفوز.
better-keeps-draw = كان اللعب في { $moves } سيحفظ التعادل.
better-found = كان اللعب في { $moves } أفضل.
list-more = { $list }، { $next }
list-or = { $list } أو { $last }

ticked-keeps-win = { $count ->
    [1] الخانة المؤشَّرة كانت ستحفظ الفوز.
   *[other] أي خانة مؤشَّرة كانت ستحفظ الفوز.
}
ticked-was-better = { $count ->
    [1] الخانة المؤشَّرة كانت أفضل.
    [2] الخانتان المؤشَّرتان كانتا أفضل.
   *[other] الخانات المؤشَّرة كانت أفضل.
}
