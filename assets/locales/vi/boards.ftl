classic-name = Cổ điển
classic-won = Ba quân thẳng hàng!
classic-rule = Nối ba quân là thắng.
classic-help-1 = Hai bên lần lượt đánh vào ô trống. X luôn đi trước. Ai nối được ba quân theo hàng ngang, dọc hoặc chéo thì thắng.
classic-help-2 = Kín bàn mà chưa ai đủ hàng thì hòa.

vanishing-name = Biến mất
vanishing-won = Ba quân thẳng hàng!
vanishing-rule = Nối ba quân là thắng. Đặt quân thứ tư thì mất quân cũ nhất.
vanishing-help-1 = Nối ba quân là thắng, nhưng bạn chỉ có ba quân. Khi bạn đặt quân thứ tư, quân cũ nhất biến mất. Quân sắp mất có kẻ sọc.
vanishing-help-2 = Quân đó mất rồi mới tính hàng, nên ở đây X chưa thắng với hàng trên cùng. Sau 40 nước mà chưa ai đủ hàng thì hòa.

ultimate-name = Siêu cấp
ultimate-won = Ba bàn thẳng hàng!
ultimate-rule = Hãy chiếm ba bàn nhỏ thẳng hàng.
ultimate-help-1 = Bạn đánh ô nào thì đối thủ phải sang bàn ở đúng vị trí đó. Ở đây X đánh ô góc trên phải, nên O phải đánh ở bàn góc trên phải, bàn có viền.
ultimate-help-2 = Nối ba quân là chiếm được bàn nhỏ, và bàn đó hiện một quân lớn. Bàn đã bị chiếm hoặc đã kín sẽ đóng. Nếu bị đưa sang đó, bạn được chọn bất kỳ bàn nào còn mở.
ultimate-help-3 = Chiếm ba bàn nhỏ thẳng hàng là thắng cả ván. Ô tô màu là nước vừa đi. Trên màn hình cảm ứng, chạm một lần để xem đối thủ sẽ sang bàn nào, chạm lần nữa để đánh.
ultimate-help-4 = Bàn và ô được đánh số từ 1 đến 9, theo từng hàng, từ góc trên trái. Mỗi nước ghi số bàn rồi đến số ô: 51 là ô góc trên trái của bàn chính giữa.

bigger-name = Bàn lớn
bigger-won = { $length ->
    [4] Bốn quân thẳng hàng!
   *[5] Năm quân thẳng hàng!
}
bigger-rule = { $length ->
    [4] Nối bốn quân là thắng.
   *[5] Nối năm quân là thắng.
}
bigger-help-1 = { $length ->
    [4] Nối bốn quân theo hàng ngang, dọc hoặc chéo là thắng. Mỗi ô được gọi bằng chữ và số, ví dụ c3.
   *[5] Nối từ năm quân trở lên theo hàng ngang, dọc hoặc chéo là thắng, kể cả khi bị chặn hai đầu. Mỗi ô được gọi bằng chữ và số, ví dụ e5.
}
bigger-help-2 = { $length ->
    [4] Hàng ba trống cả hai đầu thì không chặn nổi. Vì vậy hãy chặn từ sớm.
   *[5] Hàng bốn phải chặn ngay. Hàng ba trống cả hai đầu cũng vậy, vì nó sẽ thành hàng bốn không chặn nổi.
}
bigger-help-3 = Hãy tạo nước đôi: một nước dọa hai đường, đối thủ chỉ chặn được một. Trên màn hình cảm ứng, chạm một lần để ngắm, chỉnh bằng mũi tên hoặc trượt ngón tay, rồi chạm lần nữa để đánh.

board-of-size = { $side }×{ $side }

fading-next = Quân { $mark } kẻ sọc ở ô { $place } sắp mất.
fading-taken = Chưa được: bạn đi xong thì quân kẻ sọc mới mất. Hãy thử lại.
moves-left = { $moves ->
    [1] Đây là nước cuối.
   *[other] Còn { $moves } nước.
}

spot = { $number ->
    [1] góc trên trái
    [2] giữa trên
    [3] góc trên phải
    [4] giữa trái
    [5] chính giữa
    [6] giữa phải
    [7] góc dưới trái
    [8] giữa dưới
   *[9] góc dưới phải
}
sending-rule = Bạn đánh ô nào, đối thủ sang bàn ở vị trí đó.
sent-to = Nước ở ô { spot } đưa bạn sang bàn { spot }.
sent-anywhere = Bạn bị đưa sang bàn đã đóng, nên đánh bàn có viền nào cũng được.
board-picked = Bàn { $board }. Giờ bấm số của ô, hoặc Esc để chọn bàn khác.
tap-sends-to = { $mark } sẽ sang bàn { $board }.
tap-gives-choice = { $mark } sẽ được tự chọn bàn.
illegal-sent-to = Không được: nước vừa rồi đưa bạn sang bàn { spot }. Hãy thử lại.
illegal-board-closed = Bàn { spot } đã đóng. Hãy chọn bàn khác.
