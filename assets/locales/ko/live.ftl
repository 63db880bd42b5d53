live-game = 온라인 대전
invited = 초대함
connected = 접속 중
away = 자리 비움

invite-a-friend = 친구 초대
show-the-link = 링크 보기
setting-up = 게임 준비 중…
first-to-open = 이 링크를 가장 먼저 연 사람이 상대가 되고, 나중에 온 사람은 관전해요.
hosted-here = 이 창이 열려 있는 동안 이 컴퓨터가 로컬 네트워크에 방을 열어 둬요.
only-opens-here = 이 링크는 이 컴퓨터에서만 열려요.
friend-needs-the-game = 친구도 이 게임을 켜고 링크를 붙여 넣어야 해요.
notify-me = 내 차례 알림 받기
resign-question = 기권할까요?
resign-warning = 패배로 기록돼요. 재대결은 신청할 수 있어요.
yes-resign = 네, 기권할게요
leave = 완전히 나가기
leave-question = 온라인 게임에서 나갈까요?
leave-warning = 다시 돌아올 수 없어요.
leave-loses = 진행 중인 게임은 패배로 기록돼요.
yes-leave = 네, 나갈게요
stay = 계속하기
delete-leaves = 온라인 게임에서도 완전히 나가게 되고, 친구에게 알림이 가요.

show-link = 링크 보기
send-link = 링크 전송
add-name = 이름 입력
yes = 네
no = 아니요
withdraw = 요청 취소
take-seat = { $mark }로 참가
go-there = 가 보기
watch = 관전하기

joining = 게임에 들어가는 중…
connecting = 연결 중…
retrying = 연결이 끊겨 다시 시도 중이에요. 게임은 저장되어 있어요.
retrying-unsent = 연결이 끊겼어요. 저장해 두었다가 연결되면 보낼게요.
cut-off-timed = 연결이 끊겼어요. 다시 연결될 때까지 시간이 틀릴 수 있어요.
cut-off-unsent = 연결이 끊겼어요. 도착하지 않았고 시간이 가고 있을 수 있어요.
nobody-yet = 친구가 링크를 열기를 기다리고 있어요.
friend-away = { $name } 님이 자리를 비웠어요.
game-will-wait = 게임은 그대로 있어요.
send-link-again = 돌아오지 못하면 링크를 다시 보내 주세요.
clock-runs-on = 그래도 시간은 계속 흘러요.
watching = 관전 중이에요.
earlier-game = 재대결로 이어졌어요.
move-and-send = 내 말은 { $mark }. 두고 나서 링크를 보내세요.
send-and-wait = 링크를 보내고, 답으로 온 링크를 여세요.
send-the-end = 친구도 결과를 볼 수 있게 링크를 보내세요.

ended-resigned = { $who ->
    [you] 기권했어요.
   *[named] { $name } 님이 기권했어요.
}
ended-left = { $who ->
    [you] 게임에서 나왔어요.
   *[named] { $name } 님이 나갔어요.
}
ended-out-of-time = { $who ->
    [you] 내 시간이 다 됐어요.
   *[named] { $name } 님의 시간이 다 됐어요.
}
no-line-left = { $who ->
    [you] 나는 더 이상 줄을 만들 수 없었어요.
   *[named] { $name } 님은 더 이상 줄을 만들 수 없었어요.
}
ended-dead = 아무도 이길 수 없게 됐어요.
ended-room-gone = 이 게임은 이제 서버에 없어요.
ended-seat-taken = 내 자리가 다른 기기로 옮겨졌어요.
status-moved = 자리가 옮겨졌어요
room-closed = 닫힌 온라인 게임이에요.

react = 한마디
reaction = { $id ->
    [hello] 안녕하세요!
    [nice_move] 멋진 수!
    [oops] 아차!
   *[good_game] 잘 뒀어요!
}
spoken-reaction = { $name }: { $words }
reactions = 온라인 게임의 한마디
reactions-on = 켜기
reactions-off = 끄기

asks-takeback = { $name } 님이 한 수 물러 달래요.
reply-goes-too = 내 수도 함께 물러요.
asks-rematch = { $name } 님이 재대결을 신청했어요.
asks-seat = 관전자가 { $name } 님 대신 두고 싶어 해요.
asking-takeback = 무르기를 요청했어요.
asking-rematch = 재대결을 신청했어요.
asking-seat = { $name } 님 대신 두겠다고 요청했어요.
declined-takeback = 이번에는 무르기 없이 해요.
declined-rematch = 지금은 재대결을 안 해요.
declined-seat = 자리 요청이 거절됐어요.
withdrawn-takeback = 무르기 요청이 없어졌어요.
withdrawn-rematch = 재대결 신청이 없어졌어요.
withdrawn-seat = 자리 요청이 취소됐어요.
lapsed-takeback = 게임이 진행돼서 무르기 요청이 만료됐어요.
lapsed-rematch = 게임이 진행돼서 재대결 신청이 만료됐어요.
lapsed-seat = 자리 요청이 만료됐어요.

joined = { $name } 님이 들어왔어요.
seated = 자리에 앉았어요. 내 말은 { $mark }예요.
took-back = 수를 물렀어요.
rewound = 서버에서 최근 수가 사라졌어요. 여기서부터 이어서 둬요.
copied-invitation = 링크를 복사했어요. 친구에게 보내세요.
copied-own-side = 내 쪽 링크를 복사했어요. 친구에게는 수를 둔 뒤에 보내세요.
link-was-earlier = 게임이 그 링크보다 더 진행됐어요. 지금 상황은 이래요.
link-changed-moves = 이 링크는 수가 달라요. 이제 이 링크를 따라요.

call-your-move = { $name } 님과의 게임에서 내 차례예요.
call-clock-runs = 내 시간이 흐르고 있어요.
call-game-over = { $name } 님과의 게임이 끝났어요.
call-playing-on = 온라인 게임은 { $name } 님 차례예요.
call-of-another = 다른 게임: { $news }
waiting-game = { $name } 님과 계속하기
spoken-menu-with-call = 메뉴. 친구가 기다리고 있어요.

no-advice-yet = 힌트와 복기는 게임이 끝나야 쓸 수 있어요.
only-watching = 지금은 관전 중이에요.
nobody-there = 친구가 아직 안 들어왔어요.
not-over = 먼저 게임을 끝내거나 기권하세요.
no-randomness = 이 기기는 자리를 보호할 난수를 만들지 못해요.
already-declined = 거절되거나 취소된 요청이라 아직은 다시 할 수 없어요.
seat-not-free = 그 자리는 비어 있지 않아요.
shared-score = 온라인 게임 점수는 초기화할 수 없어요.
reacted-just-now = 다음 한마디는 몇 초 뒤에 보내세요.
cannot-react = 한마디를 보내려면 최신 서버가 필요해요.
not-connected = 연결이 없어서 보내지 못했어요.
no-link-yet = 서버가 게임을 준비해야 링크가 생겨요.
denied-not-stored = 서버에 저장하지 못했어요. 잠시 뒤 다시 해 보세요.
denied-nobody-to-ask = 상대의 게임 버전이 낮아 요청할 수 없어요.
denied-too-late = 내가 보낸 것은 너무 늦어서 반영되지 않았어요.

fault-unreachable = 서버에 연결할 수 없어요. 네트워크와 서버 상태를 확인하세요.
fault-no-such-room = 없는 게임이에요. 링크가 틀렸거나 만료됐으니 새로 받으세요.
fault-wrong-secret = 서버에 내 자리가 없어요. 새 게임을 시작하세요.
fault-old-client = 게임이 서버보다 옛 버전이에요. 업데이트하세요.
fault-old-server = 서버가 옛 버전이에요. 운영자에게 업데이트를 부탁하세요.
fault-too-many-rooms = 내 주소에서 하는 게임이 너무 많아요. 몇 개를 나가거나 다른 서버를 쓰세요.
fault-no-more-rooms = 서버에 방을 더 만들 수 없어요. 나중에 다시 해 보세요.
fault-too-many-connections = 내 주소의 연결이 너무 많아요. 게임을 몇 개 닫으세요.
fault-server-full = 서버가 꽉 찼어요. 곧 다시 시도할게요.
fault-too-fast = 요청이 너무 빨랐어요. 곧 다시 시도할게요.
fault-not-stored = 지금은 서버에 저장할 수 없어요. 조금 기다리거나 운영자에게 알리세요.
fault-bad-message = 게임과 서버가 서로 맞지 않아요. 둘 다 업데이트하세요.
