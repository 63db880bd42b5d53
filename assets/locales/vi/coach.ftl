run = { $length ->
    [3] ba quân
    [4] bốn quân
    [5] năm quân
   *[other] { $length } quân
}
hint-cell = ô { $cell }
ticked-cell = ô có dấu tích
crossed-cell = ô bị gạch
hint-first-move = Đánh { $keys }: mở đầu tốt, có nhiều cách nối hàng.
hint-only-move = Đánh { $keys }: chỉ còn nước này thôi.
hint-wins = Đánh { $keys }: thắng luôn!
hint-blocks = Đánh { $keys }: chặn đối thủ nối { $run }.
hint-blocks-in-vain = Đánh { $keys }: chặn đối thủ nối { $run }, nhưng vẫn thua, trừ khi họ sơ suất.
hint-two-threats = Đánh { $keys }: tạo nước đôi, đối thủ chỉ chặn được một đường.
hint-forced-win = Đánh { $keys }: chắc thắng, dù đối thủ đi thế nào.
hint-stops-fork = Đánh { $keys }: ngăn nước đôi (nước dọa hai đường cùng lúc).
hint-keeps-draw = Đánh { $keys }: giữ được thế hòa.
hint-nothing-saves = Đánh { $keys }: hết cách cứu, trừ khi đối thủ sơ suất.
hint-best-found = Đánh { $keys }: chưa thấy nước hay hơn.
hint-threatens-game = Đánh { $keys }: dọa thắng cả ván.
hint-takes-board = Đánh { $keys }: chiếm được bàn đó.
hint-blocks-game = Đánh { $keys }: chặn ô thắng cả ván của đối thủ.
hint-blocks-board = Đánh { $keys }: chặn đối thủ nối ba quân ở bàn đó.
hint-threatens-board = Đánh { $keys }: dọa chiếm bàn đó.
hint-sends-safely = Đánh { $keys }: đưa đối thủ sang bàn vô hại.
hint-avoids-loss = Đánh { $keys }: không cho đối thủ tới ô thắng.
hint-makes-four = { $length ->
    [4] Đánh { $keys }: tạo hàng ba, buộc đối thủ phải chặn.
   *[other] Đánh { $keys }: tạo hàng bốn, buộc đối thủ phải chặn.
}
hint-makes-open-three = { $length ->
    [4] Đánh { $keys }: tạo hàng hai mở, nối tiếp được ở cả hai đầu.
   *[other] Đánh { $keys }: tạo hàng ba mở, nối tiếp được ở cả hai đầu.
}
hint-blocks-open-three = { $length ->
    [4] Đánh { $keys }: chặn hàng hai mở.
   *[other] Đánh { $keys }: chặn hàng ba mở.
}
hint-forcing-moves = Đánh { $keys }: mở đầu chuỗi nước ép, dọa liên tục đến khi thắng.
hint-makes-open-two = { $length ->
    [4] Đánh { $keys }: tạo hàng mới ở chỗ thoáng.
   *[other] Đánh { $keys }: tạo hàng hai mở, sau có thể thành hàng ba mở.
}
hint-blocks-open-two = { $length ->
    [4] Đánh { $keys }: không cho đối thủ tạo hàng hai mở.
   *[other] Đánh { $keys }: không cho đối thủ tạo hàng ba mở.
}
hint-all-draw = Đánh { $keys }: lúc này nước nào cũng giữ hòa.
hint-some-draw = { $count ->
    [1] Đánh { $keys }: chỉ nước này mới giữ được thế hòa.
   *[other] Đánh { $keys }: một trong { $count } nước giữ được thế hòa.
}
hint-all-equal = Đánh { $keys }: lúc này các nước đều xấp xỉ nhau.
hint-several-equal = Đánh { $keys }: một trong vài nước hay.
hint-some-equal = Đánh { $keys }: một trong { $count } nước hay.
hint-avoid = Tránh { $cell }, kẻo { opponent } { deed }{ when }.
hint-leads-to = Đánh { $keys }: bạn sẽ { deed }{ when }.
hint-but-lost = Nhưng hết cách cứu, trừ khi đối thủ sơ suất.

mover = { $who ->
    [you] Bạn
    [computer] Máy
   *[named] { $name }
}
opponent = { $other ->
    [you] bạn
    [computer] máy
   *[named] { $other_name }
}
deed = { $deed ->
    [win] thắng luôn
    [force-win] nắm chắc phần thắng
    [block] chặn một hàng
    [two-threats] tạo nước đôi
    [stop-fork] ngăn nước đôi
    [threaten-game] dọa thắng cả ván
    [take-board] chiếm bàn { spot }
    [block-game] chặn ô thắng cả ván
    [block-board] chặn hàng ở bàn { spot }
    [threaten-board] tạo đe dọa mới ở bàn { spot }
    [choose] được tự chọn bàn
    [four] { $length ->
        [4] tạo hàng ba
       *[other] tạo hàng bốn
    }
    [open-three] { $length ->
        [4] tạo hàng hai mở
       *[other] tạo hàng ba mở
    }
    [block-open-three] { $length ->
        [4] chặn hàng hai mở
       *[other] chặn hàng ba mở
    }
    [open-two] { $length ->
        [4] tạo hàng mới ở chỗ thoáng
       *[other] tạo hàng hai mở
    }
    [block-open-two] { $length ->
        [4] ngăn hàng hai mở
       *[other] ngăn hàng ba mở
    }
   *[threaten] dọa thắng
}
when = { $when ->
    [later] { " " }sau vài nước
   *[now] { "" }
}
allowed = { mover } đã để { opponent } { deed }{ when }.
overlooked = { mover } bỏ lỡ cơ hội { deed }{ when }.
sent-to-win = { $other ->
    [you] { mover } đưa bạn sang bàn { spot }, và bạn chiếm được bàn đó.
    [computer] { mover } đưa máy sang bàn { spot }, và máy chiếm được bàn đó.
   *[named] { mover } đưa { $other_name } sang bàn { spot }, và { $other_name } chiếm được bàn đó.
}
left-open-three = { $length ->
    [4] { mover } không chặn hàng hai mở.
   *[other] { mover } không chặn hàng ba mở.
}
allowed-two-threats = { mover } đã để { opponent } tạo nước đôi.
overlooked-two-threats = { mover } bỏ lỡ cơ hội tạo nước đôi.
overlooked-stronger-move = { mover } còn nước mạnh hơn.

line-of-better = { $number ->
    [0] Đây là nước hay hơn.
   *[other] Sau nước hay hơn: { $number }/{ $moves }.
}
line-of-worse = { $number ->
    [0] Đây là nước đã đi.
   *[other] Hậu quả: { $number }/{ $moves }.
}
line-deed = { mover } có thể { deed }.
line-move = { $mark } { $place }

summary = { $name }: { $figures }
summary-figures = { $mistakes ->
    [0] chính xác { $accuracy }%, không có lỗi.
   *[other] chính xác { $accuracy }%, { $mistakes } lỗi.
}
summary-turn = Bước ngoặt ở nước thứ { $number }.

lead-even = Thế cờ cân bằng.
lead-slight = { mover } đang nhỉnh hơn.
lead-clear = { mover } đang hơn hẳn.

comment-won = { $style ->
    [shown] { mover } thắng bằng nước này.
   *[written] { mover } đánh { $place } và thắng.
}
comment-played = { $style ->
    [shown] { mover } đi nước này.
   *[written] { mover } đánh { $place }.
}
comment-missed-block = { $style ->
    [shown] { mover } quên chặn.
   *[written] { mover } đánh { $place } mà quên chặn ở { $block }.
}
comment-wins-from-the-start = { $style ->
    [shown] { mover } nắm chắc phần thắng ngay từ nước đầu này.
   *[written] { mover } đánh { $place } và chắc thắng: O thua ngay từ nước đầu.
}
comment-keeps-win = { $style ->
    [shown] { mover } giữ thế thắng bằng nước này.
   *[written] { mover } đánh { $place }, giữ được thế thắng.
}
comment-keeps-draw = { $style ->
    [shown] { mover } giữ thế hòa bằng nước này.
   *[written] { mover } đánh { $place }, giữ được thế hòa.
}
comment-decided = { $style ->
    [shown] Đây là nước quyết định.
   *[written] { mover } đánh { $place }, nước quyết định cả ván.
}
comment-slip = { $style ->
    [shown] Sơ suất.
   *[written] { mover } đánh { $place }, một sơ suất.
}
comment-inaccuracy = { $style ->
    [shown] Chưa chính xác.
   *[written] { mover } đánh { $place }, chưa chính xác.
}
comment-mistake = { $style ->
    [shown] Nước lỗi.
   *[written] { mover } đánh { $place }, một nước lỗi.
}
comment-blunder = { $style ->
    [shown] Lỗi nặng.
   *[written] { mover } đánh { $place }, một lỗi nặng.
}

chances-fell = { $who ->
    [you] Cơ hội của bạn giảm từ { $from }% còn { $to }%.
    [computer] Cơ hội của máy giảm từ { $from }% còn { $to }%.
   *[named] Cơ hội của { $name } giảm từ { $from }% còn { $to }%.
}
lost-from-the-start = Ván này đã thua từ nước đầu.
nothing-saves = Đến đây thì hết cách cứu.
loses-by-force = Nước này chắc chắn thua, nhưng chưa tìm ra nước tốt hơn hẳn.
faultless-proven = Ván cờ hoàn hảo: không ai sơ suất.
faultless-found = Không thấy lỗi nào trong ván này.

missed-win = Bỏ lỡ nước thắng luôn.
missed-gives-game = Để đối thủ thắng luôn.
missed-forced-win = Bỏ lỡ thế chắc thắng.
missed-gives-forced-win = Để đối thủ chắc thắng.
missed-gives-board = Để bàn { $board } bị chiếm.
missed-gives-free-choice = Để đối thủ được tự chọn bàn.
missed-board = Lẽ ra chiếm được bàn { $board } rồi.
missed-block = Bàn { $board } cần được chặn.
missed-game-threat = Bỏ lỡ nước dọa thắng cả ván.
missed-sends-to = Đưa đối thủ sang bàn { $board }, nơi họ có lợi.
missed-open-three = Lẽ ra phải chặn hàng ba mở.
missed-two-threats = Bỏ lỡ cơ hội tạo nước đôi.
missed-gives-two-threats = Để đối thủ tạo nước đôi.
missed-stronger-move = Bỏ lỡ một nước mạnh hơn.

better-keeps-win = Đánh { $moves } thì giữ được thế thắng.
better-keeps-draw = Đánh { $moves } thì giữ được thế hòa.
better-found = Đánh { $moves } hay hơn.
list-more = { $list }, { $next }
list-or = { $list } hoặc { $last }

ticked-keeps-win = { $count ->
    [1] Đánh ô có dấu tích thì giữ được thế thắng.
   *[other] Các ô có dấu tích đều giữ được thế thắng.
}
ticked-was-better = { $count ->
    [1] Đánh ô có dấu tích hay hơn.
   *[other] Các ô có dấu tích đều hay hơn.
}
