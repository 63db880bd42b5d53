lesson-task = { $step ->
    [line] Nối ba quân là thắng. Hãy nối cho đủ.
    [block] Đối thủ có hai quân thẳng hàng. Hãy chặn lại.
    [fork] Hãy đi một nước dọa hai đường. Đó là nước đôi.
    [stop-fork] X sắp có nước đôi. Hãy dọa thắng, buộc X phải chặn mà không tạo được nước đôi.
    [own-oldest] Khi bạn đi, quân cũ nhất sẽ mất. Hãy thắng bằng hai quân còn lại.
    [their-oldest] Quân cũ nhất của đối thủ cũng sẽ mất. Hãy chặn hàng nguy hiểm thật sự.
    [freed-cell] Đối thủ không thể đánh đè lên quân cũ nhất của họ. Hãy nhắm vào ô sắp trống đó.
    [sending] Ô bạn đánh quyết định bàn của đối thủ. Hãy đưa họ sang bàn góc trên phải.
    [small-board] Nối ba quân là chiếm và đóng được bàn nhỏ. Hãy chiếm bàn này.
    [free-choice] Bạn bị đưa sang bàn đã đóng nên được tự chọn bàn. Hãy chiếm thêm một bàn.
    [closed-boards] Hãy đưa đối thủ sang bàn vô hại. Coi chừng bàn đã đóng, vì họ sẽ được tự chọn.
    [sacrifice] Hãy thí một bàn, để đối thủ phải đưa bạn sang nơi bạn thắng cả ván.
    [four] { $length ->
        [4] Đối thủ có hàng ba, thêm một quân là thắng. Chặn đi!
       *[other] Đối thủ có hàng bốn, sắp thắng rồi. Chặn đi!
    }
    [open-four] { $length ->
        [4] Hãy tạo hàng ba trống cả hai đầu.
       *[other] Bạn có hàng ba mở. Hãy nối thành hàng bốn trống cả hai đầu.
    }
    [open-three] { $length ->
        [4] Hàng hai mở của đối thủ sắp thành hàng ba trống hai đầu. Hãy chặn lại.
       *[other] Hàng ba mở của đối thủ sắp thành hàng bốn trống hai đầu. Hãy chặn lại.
    }
   *[two-threats] Hãy tìm ô nơi hai hàng của bạn cắt nhau để tạo nước đôi.
}
lesson-right = { $step ->
    [line] Đúng! Luôn tìm nước thắng của mình trước.
    [block] Đúng! Chưa thắng ngay được thì để ý hàng của đối thủ.
    [fork] Đúng! Đối thủ chặn hàng này thì bạn thắng hàng kia.
    [stop-fork] Đúng! X phải chặn, và không có nước đôi.
    [own-oldest] Đúng! Chỉ tính hai quân mới nhất.
    [their-oldest] Đúng! Họ chỉ nối được từ hai quân mới nhất.
    [freed-cell] Đúng! Đối thủ đi là ô đó trống, và bạn thắng ở đó.
    [sending] Đúng! Ô góc trên phải đưa đối thủ sang bàn góc trên phải.
    [small-board] Đúng! Bàn đó là của bạn, không ai đánh vào được nữa.
    [free-choice] Đúng! Được tự chọn thường lợi cả một bàn.
    [closed-boards] Đúng! Trước mỗi nước, hãy xem đối thủ sẽ sang bàn nào.
    [sacrifice] Đúng! Cứ nhường bàn đó, vì bạn thắng cả ván.
    [four] Đúng! Hàng như vậy luôn phải chặn ngay.
    [open-four] Đúng! Họ chỉ chặn được một đầu.
    [open-three] Đúng! Giờ họ chỉ còn nối được một đầu.
   *[two-threats] Đúng! Họ chỉ chặn được một đường.
}
lesson-wrong = { $step ->
    [line] Chưa đủ hàng. Hãy tìm hai quân thẳng hàng của bạn.
    [block] Hàng của đối thủ chưa bị chặn, nên họ thắng.
    [fork] Nước đó cùng lắm chỉ dọa một đường, vẫn chặn được.
    [stop-fork] X phải chặn, và nước chặn lại là nước đôi.
    [own-oldest] Ô đó không thẳng hàng với hai quân mới nhất.
    [their-oldest] Hai quân mới nhất của họ vẫn nối được.
    [freed-cell] Đi vậy thì đường nào đối thủ cũng chặn được.
    [sending] Đối thủ sang bàn khác mất rồi. Hãy đánh ô góc trên phải.
    [small-board] Nước đó chưa đủ hàng ở bàn nhỏ này.
    [free-choice] Chưa chiếm được bàn. Hãy tìm hai quân thẳng hàng của bạn.
    [closed-boards] Đối thủ sẽ được đánh ở nơi họ có sẵn hàng hai.
    [sacrifice] Bị đáp thế này thì không thắng kịp trong 2 nước.
    [four] Hàng của đối thủ chưa bị chặn, nên họ thắng.
    [open-four] Đi vậy cùng lắm chỉ có một ô thắng, vẫn chặn được.
    [open-three] Hai đầu vẫn còn trống, chặn một đầu sẽ không đủ.
   *[two-threats] Nước đó cùng lắm chỉ dọa một đường, vẫn chặn được.
}
lesson-over = Bạn đã học xong bài này.

puzzle-task = { $moves ->
    [1] Bạn là { $mark }. Hãy thắng ngay nước này.
   *[other] Bạn là { $mark }. Thắng trong { $moves } nước.
}
solved-before = Bạn đã giải câu này rồi.
puzzle-goes-on = { $moves ->
    [1] Đúng! Giờ thắng luôn nào.
   *[other] Đúng! Giờ thắng trong { $moves } nước.
}
puzzle-slower = Vậy cũng thắng, nhưng có cách nhanh hơn.
puzzle-wrong = { $moves ->
    [1] Nước đó chưa thắng.
   *[other] Bị đáp thế này thì không thắng kịp trong { $moves } nước.
}
puzzle-theme = { $theme ->
    [finish] Luôn tìm nước thắng trước.
    [fork] Nước đôi thì không thể chặn hết.
    [counter] Nước chặn cũng có thể dọa thắng.
    [timing] Bạn đã tính đúng quân sắp mất.
    [sacrifice] Có khi nên thí một bàn để thắng cả ván.
    [free-choice] Được tự chọn bàn có thể quyết định cả ván.
    [sending] Bạn dồn họ vào thế đi đâu cũng thua.
    [forcing] Nước ép không cho họ kịp trở tay.
   *[build-up] Nước dọa này có thể mở ra nước dọa khác.
}
streak = { $days ->
    [1] Mai quay lại để giữ chuỗi ngày nhé.
   *[other] Đã { $days } ngày liên tiếp.
}
clue-area = Hãy thử một ô được tô màu.
clue-cells = Hãy thử { $cells }.
clue-move = Đánh { $keys }.

try-task = Hãy tìm nước hay hơn nước đã đi trong ván.
try-any = Hãy thử nước khác với nước đã đi.
fix-task = Bạn là { $mark }. Hãy tìm nước hay hơn nước bị gạch.
fix-task-written = { $mark } đã đánh { $place }. Hãy tìm nước hay hơn.
tried-right = Đúng! Không kém gì nước hay nhất.
tried-better = Hay hơn nước đã đi, nhưng vẫn còn nước hay hơn nữa.
tried-same = Đó chính là nước đã đi trong ván.
tried-no-better = Nước đó không hơn nước đã đi trong ván.
tried-worse = Nước đó kém hơn nước đã đi trong ván.
fix-over = Bạn đã xem hết các lỗi.

status-lesson = Bài học: { $number }/{ $steps }
status-puzzle = Câu đố { $id }
status-daily = Câu đố hôm nay
status-fix = Lỗi { $number }/{ $mistakes }
status-solved = Giải xong!

learn = Học chơi
lesson = Bài học
puzzles = Câu đố
steps-done = Đã xong { $done }/{ $steps } bước
puzzles-solved = Đã giải { $solved }/{ $puzzles }
daily-streak = { $days ->
    [0] Mỗi ngày một câu, chung cho mọi người
   *[other] Chuỗi { $days } ngày liên tiếp
}
levels-beaten = Các cấp đã thắng không cần gợi ý
accuracy = Độ chính xác
no-accuracy = Hãy xem lại một ván đã xong trên bàn này để biết độ chính xác của bạn.
accuracy-so-far = { $games ->
    [1] { $latest }% ở ván duy nhất bạn đã xem lại.
   *[other] { $latest }% ở ván vừa xem lại, và { $mean }% trong { $games } ván gần nhất.
}

copied-puzzle = Đã sao chép link. Ai mở sẽ thấy câu đố này.
copied-lesson = Đã chép liên kết. Ai mở sẽ thấy bài học này.
puzzle-link-cut-off = Link bị cụt. Link đầy đủ có đuôi như #puzzle-12-end
no-such-puzzle = Không có câu đố này. Có thể bạn cần phiên bản mới hơn.
