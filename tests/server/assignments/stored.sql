BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
CREATE TABLE "answers" (
	student TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	room TEXT NOT NULL, 
	value TEXT NOT NULL, 
	late BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (student, step, round), 
	FOREIGN KEY(student) REFERENCES students (id) ON DELETE CASCADE
);
CREATE TABLE assignment_devices (
	assignment TEXT NOT NULL, 
	player TEXT NOT NULL, 
	student TEXT NOT NULL, 
	PRIMARY KEY (assignment, player), 
	FOREIGN KEY(student) REFERENCES assignment_students (id) ON DELETE CASCADE
);
INSERT INTO "assignment_devices" VALUES('jvziiyt45js5','PC2_UcvX3Mmn4OKj','QMqjhdgORdf2');
CREATE TABLE assignment_instructors (
	player TEXT NOT NULL, 
	assignment TEXT NOT NULL, 
	PRIMARY KEY (player, assignment), 
	FOREIGN KEY(assignment) REFERENCES assignments (id) ON DELETE CASCADE
);
INSERT INTO "assignment_instructors" VALUES('lgPg5JmyZAC8iVop','jvziiyt45js5');
CREATE TABLE assignment_students (
	id TEXT NOT NULL, 
	assignment TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	folded_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	"key" TEXT, 
	trial BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(assignment) REFERENCES assignments (id) ON DELETE CASCADE
);
INSERT INTO "assignment_students" VALUES('QMqjhdgORdf2','jvziiyt45js5','007','007','Student 1','Bc6_0BC2IolxsZ5xk-HUTA',0);
CREATE TABLE assignment_work (
	student TEXT NOT NULL, 
	question INTEGER NOT NULL, 
	content TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	PRIMARY KEY (student, question), 
	FOREIGN KEY(student) REFERENCES assignment_students (id) ON DELETE CASCADE
);
INSERT INTO "assignment_work" VALUES('QMqjhdgORdf2',1,'{"tries":[{"round":0,"value":"9000.0","at":1799100415.724802,"credit":0.0,"fault":["That is too high","Answered 9000 for 44. That is too high. With x from A’s spot and y from spot X, x = 23 + 3/4 × y and y = 17 + 1/4 × x. So x is $44."]},{"round":0,"value":"44.0","at":1799100415.7297554,"credit":1.0}],"earned":1.0,"done":true,"told":true}',2,'{"board":{"game":"chips","title":"An exercise","vertices":[{"name":"0","x":1.2,"y":0,"target":true},{"name":"A","x":0,"y":1.6,"cost":23},{"name":"X","x":2.4,"y":1.6,"cost":17}],"edges":[{"from":"A","to":"0","probability":"1/4"},{"from":"A","to":"X","probability":"3/4"},{"from":"X","to":"0","probability":"3/4"},{"from":"X","to":"A","probability":"1/4"}],"chips":["A"]},"positions":[{"chips":["A"]}],"posed":{"prompt":"Chip A’s $23 move reaches the star 1 time in 4, or else spot X. From there, a $17 move reaches the star 3 times in 4, or else goes back. What is A’s hitting time, its average cost of reaching the star?","reason":"With x from A’s spot and y from spot X, x = 23 + 3/4 × y and y = 17 + 1/4 × x. So x is $44.","solution":[["Let x be the hitting time from A’s spot, and y from spot X.",["A","X"],[]],["From A’s spot you pay $23, and 3 times in 4 you go on from spot X: x = 23 + 3/4 × y.",["A","X"],["A"]],["From spot X you pay $17, and 1 time in 4 you start again: y = 17 + 1/4 × x.",["A","X"],[]],["Clear the fractions and collect the unknowns: 4x − 3y = 92, and 4y − x = 68.",["A","X"],[]],["Add 4 times the first to 3 times the second, so that y cancels: 13x = 572. So x = 44.",["A","X"],[]],["Then the second gives y = (68 + 44) ÷ 4 = 28.",["A","X"],[]],["So A’s hitting time is $44.",["A","0"],["A"]]],"places":[],"tables":[],"answer":"44","unit":"$","slips":{"92":"Cost ÷ chance fits a chip that stays after a miss. This one moves on. With x from A’s spot and y from spot X, x = 23 + 3/4 × y and y = 17 + 1/4 × x. So x is $44.","143/4":"That stops after two moves, but both can miss. With x from A’s spot and y from spot X, x = 23 + 3/4 × y and y = 17 + 1/4 × x. So x is $44.","40":"A miss from spot X does not stay there. It goes back. With x from A’s spot and y from spot X, x = 23 + 3/4 × y and y = 17 + 1/4 × x. So x is $44.","640/13":"The second move is paid only after a miss. With x from A’s spot and y from spot X, x = 23 + 3/4 × y and y = 17 + 1/4 × x. So x is $44.","436/13":"That takes the star’s chances for the chances of going on. With x from A’s spot and y from spot X, x = 23 + 3/4 × y and y = 17 + 1/4 × x. So x is $44.","28":"That is the hitting time from spot X. With x from A’s spot and y from spot X, x = 23 + 3/4 × y and y = 17 + 1/4 × x. So x is $44."}}}');
INSERT INTO "assignment_work" VALUES('QMqjhdgORdf2',2,'{}',0,'{"board":{"game":"chips","title":"An exercise","vertices":[{"name":"0","x":1.6,"y":0,"target":true},{"name":"A","x":0,"y":1,"cost":12},{"name":"B","x":3.2,"y":1,"cost":32},{"name":"X","x":1.6,"y":2,"cost":100}],"edges":[{"from":"A","to":"0","probability":"1/4"},{"from":"A","to":"X","probability":"3/4"},{"from":"B","to":"0","probability":"1/2"},{"from":"B","to":"X","probability":"1/2"},{"from":"X","to":"0","probability":1}],"chips":["A","B"]},"positions":[{"chips":["A","B"]}],"posed":{"prompt":"A’s $12 move reaches the star 1 time in 4. B’s $32 move reaches the star 1 time in 2. A miss lands on spot X, where a sure move costs $100. Which chip should move first? How much more does starting with the other cost on average, if you play perfectly afterwards?","reason":"A’s grade is $12 ÷ 1/4 = $48, and B’s is $32 ÷ 1/2 = $64. Starting with B averages $75.50, and with A $73.50: $2 less.","solution":[["Spot X costs $100, more than either chip’s cost ÷ chance. So each chip’s best try stops after one move.",["X"],[]],["A’s grade is $12 ÷ 1/4 = $48, and B’s is $32 ÷ 1/2 = $64. So move A first.",["A","B"],["A","B"]],["Whichever chip starts, after a miss you switch to the other. Only if both miss do you pay $100.",["A","B","X"],[]],["Starting with A averages $12 + 3/4 × ($32 + 1/2 × $100) = $73.50.",["A"],["A"]],["Starting with B averages $32 + 1/2 × ($12 + 3/4 × $100) = $75.50.",["B"],["B"]],["So the mistake costs $75.50 − $73.50 = $2.",[],[]]],"places":[],"tables":[],"parts":[{"label":"Chip to move first","options":["A","B"],"answer":"A","slips":{"B":"B would do better alone, but you may switch. A’s grade is $12 ÷ 1/4 = $48, and B’s is $32 ÷ 1/2 = $64. Move the lower."}},{"label":"Price of the mistake","answer":"2","unit":"$","slips":{"16":"That is the gap between the grades. Starting with B averages $75.50, and with A $73.50: $2 less.","5":"That is the gap between the hitting times, which never switch. Starting with B averages $75.50, and with A $73.50: $2 less.","20":"That compares only the first moves. Starting with B averages $75.50, and with A $73.50: $2 less.","151/2":"That is the whole cost of the wrong start. Starting with B averages $75.50, and with A $73.50: $2 less.","147/2":"That is the whole cost of the right start. Starting with B averages $75.50, and with A $73.50: $2 less."}}]}}');
INSERT INTO "assignment_work" VALUES('QMqjhdgORdf2',3,'{}',0,'{"positions":[{"states":["Sunny","Cloudy","Rainy"],"chances":[[0.8,0.1,0.1],[0.5,0.4,0.1],[0.4,0.1,0.5]],"asked":"Sunny","start":"Rainy","steps":2}],"posed":{"prompt":"This Markov chain starts at Rainy. What is the chance that it is at Sunny after exactly 2 steps? Give a fraction, or a decimal to two places.","reason":"Add up every way of getting there. Sunny after 2 steps: 0.4 × 0.8 + 0.1 × 0.5 + 0.5 × 0.4 = 0.57.","solution":[["After one step, the chances are the row of Rainy: Sunny 0.4, Cloudy 0.1 and Rainy 0.5.",[],[]],["For the next step, multiply each state’s chance by its chance of leading to the state that you want, and add.",[],[]],["Sunny after 2 steps: 0.4 × 0.8 + 0.1 × 0.5 + 0.5 × 0.4 = 0.57.",[],[]]],"places":[],"tables":[["The chances for one step",["From","To Sunny","To Cloudy","To Rainy"],[["Sunny","0.8","0.1","0.1"],["Cloudy","0.5","0.4","0.1"],["Rainy","0.4","0.1","0.5"]]]],"answer":"57/100","unit":"","slips":{"2/5":"That is the chance after one step. Add up every way of getting there. Sunny after 2 steps: 0.4 × 0.8 + 0.1 × 0.5 + 0.5 × 0.4 = 0.57.","7/50":"That reads the table down its columns. A row says where a state leads. Add up every way of getting there. Sunny after 2 steps: 0.4 × 0.8 + 0.1 × 0.5 + 0.5 × 0.4 = 0.57.","4/25":"That raises one entry to a power, and misses the ways in between. Add up every way of getting there. Sunny after 2 steps: 0.4 × 0.8 + 0.1 × 0.5 + 0.5 × 0.4 = 0.57.","8/25":"That only goes there at once and stays. Add up every way of getting there. Sunny after 2 steps: 0.4 × 0.8 + 0.1 × 0.5 + 0.5 × 0.4 = 0.57.","57":"A chance is at most 1, so a percentage needs its % sign. Add up every way of getting there. Sunny after 2 steps: 0.4 × 0.8 + 0.1 × 0.5 + 0.5 × 0.4 = 0.57."}}}');
INSERT INTO "assignment_work" VALUES('QMqjhdgORdf2',4,'{"awarded":0.25}',1,'{"board":{"game":"chips","title":"An exercise","vertices":[{"name":"0","x":1.6,"y":0,"target":true},{"name":"A","x":0,"y":0,"cost":4},{"name":"B","x":2.4,"y":1.3,"cost":22},{"name":"X","x":0.8,"y":1.3,"cost":40}],"edges":[{"from":"A","to":"0","probability":"1/2"},{"from":"A","to":"X","probability":"1/2"},{"from":"B","to":"0","probability":1},{"from":"X","to":"0","probability":1}],"chips":["A","B"]},"positions":[{"chips":["A","B"]}],"posed":{"prompt":"Chip A’s $4 move reaches the star 1 time in 2; its hitting time is $24. Chip B is sure: hitting time $22. You may switch. Which do you move first?","reason":"Moving A and switching after a miss averages $4 + 1/2 × $22 = $15. B costs $22. So move A first.","solution":[["Moving A always costs $4.",["A"],["A"]],["It misses 1 time in 2. Then you switch to B and pay $22, not the $40 at spot X.",["A","X","B"],["A","B"]],["That averages $4 + 1/2 × $22 = $15.",[],["A","B"]],["Starting with B costs $22. So move A first.",[],["A"]]],"places":[],"tables":[],"slips":{"B":"B costs $22. But you can move A once and switch if it misses, which averages only $4 + 1/2 × $22 = $15."}}}');
INSERT INTO "assignment_work" VALUES('QMqjhdgORdf2',5,'{"tries":[{"round":0,"value":"B","at":1799100415.7456908,"credit":0.7142857142857143,"fault":["{''chips'': [''far'', ''fair'', ''dear'']} B","Chose B, where the best is A. B is nearer, but A’s best try costs $3 and finishes every time (grade 3), while B’s costs $5 and finishes every time (grade 5)."]}],"earned":0.7142857142857143,"done":true}',1,'{"positions":[{"chips":["far","fair","dear"]}]}');
INSERT INTO "assignment_work" VALUES('QMqjhdgORdf2',6,'{"matches":[{"log":[["A","near"],["A","star"]],"credit":1.0},{"log":[["A","near"]]}],"earned":0.5}',3,'{"positions":[{"chips":["far","fair","dear"]}]}');
CREATE TABLE assignments (
	id TEXT NOT NULL, 
	lesson TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	content TEXT NOT NULL, 
	stamp TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(lesson) REFERENCES lessons (hash)
);
INSERT INTO "assignments" VALUES('jvziiyt45js5','6c29dd99081ae6bd523b0f2e410868d56ba0e5835c537cbcf74c0b8eb25eacbe',1.79910041560508584968e+09,'{"id":"jvziiyt45js5","key":"pLUBDdOa2x8SeQ-0c-yKLw","secret":"QfGUEUAflDPzO1bIfdl4vw","title":"Week 1","lesson":"6c29dd99081ae6bd523b0f2e410868d56ba0e5835c537cbcf74c0b8eb25eacbe","items":[{"points":10.0,"varies":true,"void":false},{"points":10.0,"varies":true,"void":false},{"points":10.0,"varies":true,"void":false},{"points":10.0,"varies":true,"void":false},{"points":7.0,"varies":false,"void":false},{"points":10.0,"varies":false,"void":false}],"tries":3,"zone":"Europe/London","deadline":4102488000.0,"solutions":null,"extensions":{"007":4102574400.0},"stamp":"XZbt9rcB2bRqTbARzcRGQg"}','XZbt9rcB2bRqTbARzcRGQg');
CREATE TABLE attempts (
	id INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	action TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	"match" TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE boards (
	hash TEXT NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "boards" VALUES('718ce703eebec7a1065cd115f8c4bcaca27ee95b596d99beea97076d21d055d9','{"format":1,"game":"chips","title":"An exercise","teaches":"","intro":"","vertices":[{"name":"0","x":2.0,"y":0.0,"target":true,"cost":1.0},{"name":"A","x":0.0,"y":0.0,"target":false,"cost":8.0},{"name":"X","x":1.0,"y":1.2,"target":false,"cost":4.0}],"edges":[{"from":"A","to":"0","length":1.0,"thickness":1.0,"probability":"3/4"},{"from":"A","to":"X","length":1.0,"thickness":1.0,"probability":"1/4"},{"from":"X","to":"0","length":1.0,"thickness":1.0,"probability":1.0}],"chips":["A"]}');
INSERT INTO "boards" VALUES('2402bef33be1f2c213705bc10fe6035fcbb535f8bf6aa42517280e27871aeaff','{"format":1,"game":"chips","title":"An exercise","teaches":"","intro":"","vertices":[{"name":"0","x":1.6,"y":0.0,"target":true,"cost":1.0},{"name":"A","x":0.0,"y":1.0,"target":false,"cost":27.0},{"name":"B","x":3.2,"y":1.0,"target":false,"cost":13.0},{"name":"X","x":1.6,"y":2.0,"target":false,"cost":140.0}],"edges":[{"from":"A","to":"0","length":1.0,"thickness":1.0,"probability":"3/5"},{"from":"A","to":"X","length":1.0,"thickness":1.0,"probability":"2/5"},{"from":"B","to":"0","length":1.0,"thickness":1.0,"probability":"1/4"},{"from":"B","to":"X","length":1.0,"thickness":1.0,"probability":"3/4"},{"from":"X","to":"0","length":1.0,"thickness":1.0,"probability":1.0}],"chips":["A","B"]}');
INSERT INTO "boards" VALUES('64693ec91a42ad4e0d85837b35fe03e84fb554e75bc1b382cd44dcd9927fad94','{"format":1,"game":"chips","title":"An exercise","teaches":"","intro":"","vertices":[{"name":"0","x":1.6,"y":0.0,"target":true,"cost":1.0},{"name":"A","x":2.4,"y":1.3,"target":false,"cost":9.0},{"name":"B","x":0.0,"y":0.0,"target":false,"cost":6.0},{"name":"X","x":0.8,"y":1.3,"target":false,"cost":18.0}],"edges":[{"from":"A","to":"0","length":1.0,"thickness":1.0,"probability":1.0},{"from":"B","to":"0","length":1.0,"thickness":1.0,"probability":"1/3"},{"from":"B","to":"X","length":1.0,"thickness":1.0,"probability":"2/3"},{"from":"X","to":"0","length":1.0,"thickness":1.0,"probability":1.0}],"chips":["A","B"]}');
INSERT INTO "boards" VALUES('0307265e634b494af1aed620e31ad058cb6acc05af6642b9dd60e499d82265a6','{"format":1,"game":"chips","title":"No luck in it","teaches":"","intro":"","vertices":[{"name":"far","x":0.0,"y":0.0,"target":false,"cost":2.0},{"name":"near","x":1.0,"y":0.0,"target":false,"cost":1.0},{"name":"star","x":2.0,"y":0.0,"target":true,"cost":1.0},{"name":"fair","x":3.0,"y":0.0,"target":false,"cost":5.0},{"name":"dear","x":4.0,"y":0.0,"target":false,"cost":10.0}],"edges":[{"from":"far","to":"near","length":1.0,"thickness":1.0,"probability":1.0},{"from":"near","to":"star","length":1.0,"thickness":1.0,"probability":1.0},{"from":"fair","to":"star","length":1.0,"thickness":1.0,"probability":1.0},{"from":"dear","to":"star","length":1.0,"thickness":1.0,"probability":1.0}],"chips":["far","fair","dear"]}');
CREATE TABLE course_records (
	player TEXT NOT NULL, 
	lesson TEXT NOT NULL, 
	content TEXT NOT NULL, 
	changed DOUBLE NOT NULL, 
	PRIMARY KEY (player, lesson)
);
CREATE TABLE devices (
	player TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	"key" TEXT, 
	signed_out BOOLEAN NOT NULL, 
	PRIMARY KEY (player), 
	FOREIGN KEY(learner) REFERENCES learners (id)
);
CREATE TABLE instructors (
	player TEXT NOT NULL, 
	room TEXT NOT NULL, 
	PRIMARY KEY (player, room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE learners (
	id TEXT NOT NULL, 
	scorecard JSON NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE lesson_boards (
	lesson TEXT NOT NULL, 
	board TEXT NOT NULL, 
	inline BOOLEAN NOT NULL, 
	PRIMARY KEY (lesson, board), 
	FOREIGN KEY(lesson) REFERENCES lessons (hash) ON DELETE CASCADE, 
	FOREIGN KEY(board) REFERENCES boards (hash)
);
INSERT INTO "lesson_boards" VALUES('6c29dd99081ae6bd523b0f2e410868d56ba0e5835c537cbcf74c0b8eb25eacbe','718ce703eebec7a1065cd115f8c4bcaca27ee95b596d99beea97076d21d055d9',1);
INSERT INTO "lesson_boards" VALUES('6c29dd99081ae6bd523b0f2e410868d56ba0e5835c537cbcf74c0b8eb25eacbe','2402bef33be1f2c213705bc10fe6035fcbb535f8bf6aa42517280e27871aeaff',1);
INSERT INTO "lesson_boards" VALUES('6c29dd99081ae6bd523b0f2e410868d56ba0e5835c537cbcf74c0b8eb25eacbe','64693ec91a42ad4e0d85837b35fe03e84fb554e75bc1b382cd44dcd9927fad94',1);
INSERT INTO "lesson_boards" VALUES('6c29dd99081ae6bd523b0f2e410868d56ba0e5835c537cbcf74c0b8eb25eacbe','0307265e634b494af1aed620e31ad058cb6acc05af6642b9dd60e499d82265a6',1);
CREATE TABLE lessons (
	hash TEXT NOT NULL, 
	slots TEXT NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "lessons" VALUES('6c29dd99081ae6bd523b0f2e410868d56ba0e5835c537cbcf74c0b8eb25eacbe','[{"id":1,"step":{"kind":"exercise","title":"A hitting time","text":"","notes":"","minutes":0.0,"game":"chips","takeaway":"","topic":"hitting-time","seed":0,"in_a_row":1},"board":"718ce703eebec7a1065cd115f8c4bcaca27ee95b596d99beea97076d21d055d9","positions":[{"chips":["A"]}]},{"id":2,"step":{"kind":"exercise","title":"chip-price","text":"","notes":"","minutes":0.0,"game":"chips","takeaway":"","topic":"chip-price","seed":0,"in_a_row":1},"board":"2402bef33be1f2c213705bc10fe6035fcbb535f8bf6aa42517280e27871aeaff","positions":[{"chips":["A","B"]}]},{"id":3,"step":{"kind":"exercise","title":"forecast","text":"","notes":"","minutes":0.0,"game":"chips","takeaway":"","topic":"forecast","seed":0,"in_a_row":1},"board":"","positions":[{"states":["Sunny","Cloudy","Rainy"],"chances":[[0.2,0.4,0.4],[0.2,0.4,0.4],[0.1,0.8,0.1]],"asked":"Rainy","start":"Cloudy","steps":2}]},{"id":4,"step":{"kind":"exercise","title":"which-first","text":"","notes":"","minutes":0.0,"game":"chips","takeaway":"","topic":"which-first","seed":0,"in_a_row":1},"board":"64693ec91a42ad4e0d85837b35fe03e84fb554e75bc1b382cd44dcd9927fad94","positions":[{"chips":["A","B"]}]},{"id":5,"step":{"kind":"vote","title":"Which chip?","text":"","notes":"","minutes":0.0,"game":"chips","takeaway":"","by":null,"revote":false},"board":"0307265e634b494af1aed620e31ad058cb6acc05af6642b9dd60e499d82265a6","positions":[{"chips":["far","fair","dear"]}]},{"id":6,"step":{"kind":"play","title":"Play it","text":"","notes":"","minutes":0.0,"game":"chips","takeaway":"","matches":2,"coach":"end","side":null},"board":"0307265e634b494af1aed620e31ad058cb6acc05af6642b9dd60e499d82265a6","positions":[{"chips":["far","fair","dear"]}]}]','[{"id":1,"step":{"kind":"exercise","title":"A hitting time","text":"","notes":"","minutes":0.0,"game":"chips","board":null,"position":null,"takeaway":"","topic":"hitting-time","seed":0,"in_a_row":1},"board":"718ce703eebec7a1065cd115f8c4bcaca27ee95b596d99beea97076d21d055d9","positions":[{"chips":["A"]}]},{"id":2,"step":{"kind":"exercise","title":"chip-price","text":"","notes":"","minutes":0.0,"game":"chips","board":null,"position":null,"takeaway":"","topic":"chip-price","seed":0,"in_a_row":1},"board":"2402bef33be1f2c213705bc10fe6035fcbb535f8bf6aa42517280e27871aeaff","positions":[{"chips":["A","B"]}]},{"id":3,"step":{"kind":"exercise","title":"forecast","text":"","notes":"","minutes":0.0,"game":"chips","board":null,"position":null,"takeaway":"","topic":"forecast","seed":0,"in_a_row":1},"board":"","positions":[{"states":["Sunny","Cloudy","Rainy"],"chances":[[0.2,0.4,0.4],[0.2,0.4,0.4],[0.1,0.8,0.1]],"asked":"Rainy","start":"Cloudy","steps":2}]},{"id":4,"step":{"kind":"exercise","title":"which-first","text":"","notes":"","minutes":0.0,"game":"chips","board":null,"position":null,"takeaway":"","topic":"which-first","seed":0,"in_a_row":1},"board":"64693ec91a42ad4e0d85837b35fe03e84fb554e75bc1b382cd44dcd9927fad94","positions":[{"chips":["A","B"]}]},{"id":5,"step":{"kind":"vote","title":"Which chip?","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"fair","x":3,"y":0,"target":false,"cost":5},{"name":"dear","x":4,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"fair","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","fair","dear"]},"position":null,"takeaway":"","by":null,"revote":false},"board":"0307265e634b494af1aed620e31ad058cb6acc05af6642b9dd60e499d82265a6","positions":[{"chips":["far","fair","dear"]}]},{"id":6,"step":{"kind":"play","title":"Play it","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"fair","x":3,"y":0,"target":false,"cost":5},{"name":"dear","x":4,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"fair","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","fair","dear"]},"position":null,"takeaway":"","matches":2,"coach":"end","side":null},"board":"0307265e634b494af1aed620e31ad058cb6acc05af6642b9dd60e499d82265a6","positions":[{"chips":["far","fair","dear"]}]}]');
CREATE TABLE links (
	id TEXT NOT NULL, 
	board TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(board) REFERENCES boards (hash)
);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	game TEXT NOT NULL, 
	board TEXT NOT NULL, 
	board_name TEXT, 
	seed TEXT NOT NULL, 
	start JSON NOT NULL, 
	side TEXT NOT NULL, 
	opponent TEXT NOT NULL, 
	coach TEXT NOT NULL, 
	practice BOOLEAN NOT NULL, 
	started DOUBLE NOT NULL, 
	score DOUBLE, 
	mistakes DOUBLE, decisions INTEGER, room TEXT, step INTEGER, number INTEGER, turn_at_reveal INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(board) REFERENCES boards (hash)
);
CREATE TABLE mistakes (
	"match" TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	position TEXT NOT NULL, 
	action TEXT NOT NULL, 
	price DOUBLE NOT NULL, 
	PRIMARY KEY ("match", turn), 
	FOREIGN KEY("match") REFERENCES matches (id) ON DELETE CASCADE
);
CREATE TABLE moves (
	"match" TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	forced BOOLEAN NOT NULL, 
	PRIMARY KEY ("match", turn), 
	FOREIGN KEY("match") REFERENCES matches (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	title TEXT NOT NULL, 
	opened DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	content TEXT NOT NULL, lesson TEXT REFERENCES lessons (hash), stamp TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret','h9Gfs_mfg-j1ZD-GvJGUz8V72p5jt2PY0vb-c4SOCbs');
CREATE TABLE "students" (
	id TEXT NOT NULL, 
	room TEXT NOT NULL, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	folded_name TEXT NOT NULL, 
	name_fixed BOOLEAN NOT NULL, 
	student_id TEXT NOT NULL, 
	simulated BOOLEAN NOT NULL, 
	removed BOOLEAN NOT NULL, 
	joined DOUBLE NOT NULL, 
	has_profile BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE INDEX matches_by_player ON matches (player, game);
CREATE UNIQUE INDEX matches_by_seat ON matches (room, step, player, number);
CREATE INDEX attempts_by_player ON attempts (player, id);
CREATE INDEX lessons_by_board ON lesson_boards (board);
CREATE INDEX links_by_board ON links (board);
CREATE INDEX matches_by_board ON matches (board);
CREATE INDEX rooms_by_lesson ON rooms (lesson);
CREATE INDEX devices_by_learner ON devices (learner);
CREATE UNIQUE INDEX devices_by_key ON devices ("key");
CREATE INDEX assignments_by_lesson ON assignments (lesson);
CREATE UNIQUE INDEX assignment_students_by_id ON assignment_students (assignment, folded_id);
CREATE INDEX assignment_devices_by_student ON assignment_devices (student);
CREATE INDEX answers_by_step ON answers (room, step, round);
CREATE UNIQUE INDEX students_by_name ON students (room, folded_name);
CREATE UNIQUE INDEX students_by_player ON students (room, player);
COMMIT;
