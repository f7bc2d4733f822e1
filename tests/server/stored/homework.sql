BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE answers (
	student TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	room TEXT NOT NULL, 
	value TEXT NOT NULL, 
	final BOOLEAN NOT NULL, 
	PRIMARY KEY (student, step, round), 
	FOREIGN KEY(student) REFERENCES students (id) ON DELETE CASCADE
);
INSERT INTO "answers" VALUES('X1ExALX-iN3J',1,0,'R3WCP','A',0);
INSERT INTO "answers" VALUES('Goye-5RuxhkR',1,0,'R3WCP','B',0);
INSERT INTO "answers" VALUES('X1ExALX-iN3J',7,0,'R3WCP','A',0);
INSERT INTO "answers" VALUES('Goye-5RuxhkR',7,0,'R3WCP','B',0);
INSERT INTO "answers" VALUES('X1ExALX-iN3J',7,1,'R3WCP','B',0);
INSERT INTO "answers" VALUES('X1ExALX-iN3J',5,0,'R3WCP','A',0);
INSERT INTO "answers" VALUES('Goye-5RuxhkR',5,1,'R3WCP','B',0);
INSERT INTO "answers" VALUES('016TPCCWC-pX',1,0,'R3WCP','A',1);
INSERT INTO "answers" VALUES('MIglF3Fb6iYR',1,0,'R3WCP','A',1);
INSERT INTO "answers" VALUES('cbaRGKr6bwwe',1,0,'R3WCP','A',1);
INSERT INTO "answers" VALUES('X1ExALX-iN3J',2,0,'R3WCP','3.5',1);
INSERT INTO "answers" VALUES('Goye-5RuxhkR',2,0,'R3WCP','999.0',1);
INSERT INTO "answers" VALUES('X1ExALX-iN3J',3,0,'R3WCP','B',1);
INSERT INTO "answers" VALUES('X1ExALX-iN3J',3,1,'R3WCP','A',1);
INSERT INTO "answers" VALUES('Goye-5RuxhkR',3,0,'R3WCP','A',1);
INSERT INTO "answers" VALUES('016TPCCWC-pX',3,0,'R3WCP','B',1);
INSERT INTO "answers" VALUES('016TPCCWC-pX',3,1,'R3WCP','B',1);
INSERT INTO "answers" VALUES('MIglF3Fb6iYR',3,0,'R3WCP','B',1);
INSERT INTO "answers" VALUES('MIglF3Fb6iYR',3,1,'R3WCP','B',1);
INSERT INTO "answers" VALUES('cbaRGKr6bwwe',3,0,'R3WCP','B',1);
INSERT INTO "answers" VALUES('cbaRGKr6bwwe',3,1,'R3WCP','B',1);
INSERT INTO "answers" VALUES('X1ExALX-iN3J',9,0,'R3WCP','4.0',1);
INSERT INTO "answers" VALUES('lvU8_cb_H8ij',1,0,'H9N9C','A',0);
INSERT INTO "answers" VALUES('Zj6u2eoANuxn',1,0,'H9N9C','B',0);
INSERT INTO "answers" VALUES('lvU8_cb_H8ij',7,0,'H9N9C','A',0);
INSERT INTO "answers" VALUES('Zj6u2eoANuxn',7,0,'H9N9C','B',0);
INSERT INTO "answers" VALUES('lvU8_cb_H8ij',7,1,'H9N9C','B',0);
INSERT INTO "answers" VALUES('lvU8_cb_H8ij',5,0,'H9N9C','A',0);
INSERT INTO "answers" VALUES('Zj6u2eoANuxn',5,1,'H9N9C','B',0);
INSERT INTO "answers" VALUES('TBmaUN4KOlTZ',1,0,'H9N9C','A',1);
INSERT INTO "answers" VALUES('58FnG2PiTnCR',1,0,'H9N9C','A',1);
INSERT INTO "answers" VALUES('6DKEMo1edymo',1,0,'H9N9C','A',1);
INSERT INTO "answers" VALUES('lvU8_cb_H8ij',2,0,'H9N9C','3.5',1);
INSERT INTO "answers" VALUES('Zj6u2eoANuxn',2,0,'H9N9C','999.0',1);
INSERT INTO "answers" VALUES('lvU8_cb_H8ij',3,0,'H9N9C','B',1);
INSERT INTO "answers" VALUES('lvU8_cb_H8ij',3,1,'H9N9C','A',1);
INSERT INTO "answers" VALUES('Zj6u2eoANuxn',3,0,'H9N9C','A',1);
INSERT INTO "answers" VALUES('TBmaUN4KOlTZ',3,0,'H9N9C','B',1);
INSERT INTO "answers" VALUES('TBmaUN4KOlTZ',3,1,'H9N9C','B',1);
INSERT INTO "answers" VALUES('58FnG2PiTnCR',3,0,'H9N9C','B',1);
INSERT INTO "answers" VALUES('58FnG2PiTnCR',3,1,'H9N9C','B',1);
INSERT INTO "answers" VALUES('6DKEMo1edymo',3,0,'H9N9C','B',1);
INSERT INTO "answers" VALUES('6DKEMo1edymo',3,1,'H9N9C','B',1);
INSERT INTO "answers" VALUES('lvU8_cb_H8ij',8,0,'H9N9C','B',1);
INSERT INTO "answers" VALUES('2dupzA-oJnpl',1,0,'KYHHK','A',0);
INSERT INTO "answers" VALUES('gLYKCU9Q0M4x',1,0,'KYHHK','B',0);
INSERT INTO "answers" VALUES('2dupzA-oJnpl',7,0,'KYHHK','A',0);
INSERT INTO "answers" VALUES('gLYKCU9Q0M4x',7,0,'KYHHK','B',0);
INSERT INTO "answers" VALUES('2dupzA-oJnpl',7,1,'KYHHK','B',0);
INSERT INTO "answers" VALUES('2dupzA-oJnpl',5,0,'KYHHK','A',0);
INSERT INTO "answers" VALUES('gLYKCU9Q0M4x',5,1,'KYHHK','B',0);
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
INSERT INTO "boards" VALUES('9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d','{"format":1,"game":"chips","title":"No luck in it","teaches":"","intro":"","vertices":[{"name":"far","x":0.0,"y":0.0,"target":false,"cost":2.0},{"name":"near","x":1.0,"y":0.0,"target":false,"cost":1.0},{"name":"star","x":2.0,"y":0.0,"target":true,"cost":1.0},{"name":"dear","x":3.0,"y":0.0,"target":false,"cost":10.0}],"edges":[{"from":"far","to":"near","length":1.0,"thickness":1.0,"probability":1.0},{"from":"near","to":"star","length":1.0,"thickness":1.0,"probability":1.0},{"from":"dear","to":"star","length":1.0,"thickness":1.0,"probability":1.0}],"chips":["far","dear"]}');
INSERT INTO "boards" VALUES('04b5e7dfe66e1be48ab221451aca2ae748292d261f6e6bb28052dad22f170360','{"format":1,"game":"chips","title":"Winkler’s path","teaches":"The chip you would pick if you could never switch is not the one to move first.","intro":"Every way out of a vertex is equally likely.","vertices":[{"name":"0","x":0.0,"y":0.0,"target":false,"cost":1.0},{"name":"1","x":1.0,"y":0.0,"target":false,"cost":1.0},{"name":"2","x":2.0,"y":0.0,"target":false,"cost":1.0},{"name":"3","x":3.0,"y":0.0,"target":true,"cost":1.0},{"name":"4","x":4.0,"y":0.0,"target":false,"cost":1.0},{"name":"5","x":5.0,"y":0.0,"target":false,"cost":1.0}],"edges":[{"from":"0","to":"1","length":1.0,"thickness":1.0},{"from":"1","to":"2","length":1.0,"thickness":1.0},{"from":"2","to":"3","length":1.0,"thickness":1.0},{"from":"3","to":"4","length":1.0,"thickness":1.0},{"from":"4","to":"5","length":1.0,"thickness":1.0}],"chips":["2","5"]}');
CREATE TABLE instructors (
	player TEXT NOT NULL, 
	room TEXT NOT NULL, 
	PRIMARY KEY (player, room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "instructors" VALUES('E8sCEPPaIVJ1Ed5j','R3WCP');
INSERT INTO "instructors" VALUES('nyKVGoVXfsEANanb','R3WCP');
INSERT INTO "instructors" VALUES('y3f4G2Gg6dxf_N3t','R3WCP');
INSERT INTO "instructors" VALUES('v4TRwPtt5qS_ZgU_','H9N9C');
INSERT INTO "instructors" VALUES('3E27W6PljAe-YDkx','H9N9C');
INSERT INTO "instructors" VALUES('B1GsW-n3u_6uzofQ','H9N9C');
INSERT INTO "instructors" VALUES('O-7gPQsuRQgzVRf-','KYHHK');
INSERT INTO "instructors" VALUES('XNklu_zN6m1gWELM','KYHHK');
INSERT INTO "instructors" VALUES('fDiUbKz7KmDNhcXU','KYHHK');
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
	mistakes DOUBLE, decisions INTEGER, room TEXT, step INTEGER, number INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(board) REFERENCES boards (hash)
);
INSERT INTO "matches" VALUES('s5pTAcE0BKWVIVCT','smoa__wt55d6YzdM','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'371d9f0205d8612c836ab21227f27761','{"chips": ["far", "dear"]}','min','perfect','end',0,1.79909969594765853885e+09,3.0,0.0,2,'R3WCP',4,0);
INSERT INTO "matches" VALUES('K7Ww7sl3nWLZ7Fmi','smoa__wt55d6YzdM','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'ffcef26044db400598e077187d41c64e','{"chips": ["far", "dear"]}','min','perfect','end',0,1.79909969595309209827e+09,10.0,7.0,1,'R3WCP',4,1);
INSERT INTO "matches" VALUES('0JUaz6DY8vQ5Wara','8nmKaYEjFz1S8HH9','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'48dbfbb7df9dda6b3627c7e169734301','{"chips": ["far", "dear"]}','min','perfect','end',0,1.79909969595751643173e+09,NULL,NULL,NULL,'R3WCP',4,0);
INSERT INTO "matches" VALUES('almmd4h1Bgf5xjO2','tPgtPYyDUBSJO_5x','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'15725791555962b5a9a504408c11f491','{"chips": ["far", "dear"]}','min','perfect','end',0,1.79909969596154665954e+09,3.0,0.0,2,'R3WCP',4,0);
INSERT INTO "matches" VALUES('e81Nf5sZL-_PHZHT','tPgtPYyDUBSJO_5x','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'59200b94fb386c2eb0f1c5725195b0bf','{"chips": ["far", "dear"]}','min','perfect','after',0,1.79909969596626663208e+09,10.0,7.0,1,'R3WCP',5,0);
INSERT INTO "matches" VALUES('-c4O2z0PUfTuh-rs','ZT7zgFfw16E3C93c','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'7e8f526e02d955d30d243473a83e34ca','{"chips": ["far", "dear"]}','min','perfect','end',0,1.79909969597018384933e+09,12.0,9.0,2,'R3WCP',4,0);
INSERT INTO "matches" VALUES('jCwkaX_LqWeqzovi','ZT7zgFfw16E3C93c','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'f76b68c89ffdaa0823a9682dc654f345','{"chips": ["far", "dear"]}','min','perfect','end',0,1.7990996959738254547e+09,NULL,NULL,NULL,'R3WCP',4,1);
INSERT INTO "matches" VALUES('Hqff45xdpz8fapoC','ZT7zgFfw16E3C93c','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'36fe71f26308eb051fdf4b9692d01e5c','{"chips": ["far", "dear"]}','min','perfect','after',0,1.79909969597744321821e+09,3.0,0.0,2,'R3WCP',5,0);
INSERT INTO "matches" VALUES('aQfAqoUzdUU3yTN9','CTEx43jzzcXSgzEN','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'61e1b660ffc71356d83eb048e63039c6','{"chips": ["far", "dear"]}','min','perfect','end',0,1.79909969598213744165e+09,NULL,NULL,NULL,'R3WCP',4,0);
INSERT INTO "matches" VALUES('sNJzyJ2sdE18Xgws','CTEx43jzzcXSgzEN','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'bd34aa701825a4dbf38f9ebf87133e95','{"chips": ["far", "dear"]}','min','perfect','after',0,1.79909969598601531979e+09,NULL,NULL,NULL,'R3WCP',5,0);
INSERT INTO "matches" VALUES('R7ePkoJB5XIxc1yi','smoa__wt55d6YzdM','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'87e2860301b7daf345a31df8b1b25380','{"chips": ["far", "dear"]}','min','perfect','after',0,1.79909969599019432069e+09,12.0,9.0,2,'R3WCP',5,0);
INSERT INTO "matches" VALUES('bZ6lEgijNILkKruu','smoa__wt55d6YzdM','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'e29cc2fe08fbeb4a95c70d2f2ef767ef','{"chips": ["far", "dear"]}','min','perfect','before',1,1.79909969599502944943e+09,3.0,0.0,2,'R3WCP',6,0);
INSERT INTO "matches" VALUES('STsWas1jTRaIZdzD','8nmKaYEjFz1S8HH9','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'f0e63e333b187a4aca0e405dc5b460df','{"chips": ["far", "dear"]}','min','perfect','before',1,1.79909969599999666214e+09,NULL,NULL,NULL,'R3WCP',6,0);
INSERT INTO "matches" VALUES('d99fF-ZudwUEFpS9','smoa__wt55d6YzdM','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'ac921ee5fac57a61986ccef3940575e7','{"chips": ["far", "dear"]}','min','perfect','before',1,1.79909969600303697593e+09,NULL,NULL,NULL,'R3WCP',10,0);
INSERT INTO "matches" VALUES('ptsRVxCK-aXokjN9','-8rFdFoDpLAzDh70','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'05b5b153f60d4bb49ad2c1547b37010c','{"chips": ["far", "dear"]}','min','perfect','end',0,1.79909969620566630361e+09,3.0,0.0,2,'H9N9C',4,0);
INSERT INTO "matches" VALUES('jr-_7G8D283fW7AG','-8rFdFoDpLAzDh70','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'85c3366fcdb47905739095ea70a96400','{"chips": ["far", "dear"]}','min','perfect','end',0,1.79909969620991873739e+09,10.0,7.0,1,'H9N9C',4,1);
INSERT INTO "matches" VALUES('vUEFF4nwwh-GpWoJ','P9VdEymC1LTrn776','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'c09b41825327dc294826d8d05aa369f9','{"chips": ["far", "dear"]}','min','perfect','end',0,1.79909969621512699127e+09,NULL,NULL,NULL,'H9N9C',4,0);
INSERT INTO "matches" VALUES('gHApTbHqnRHOGKpd','NwWSSezYBF02KM9S','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'645f9b7a039e83044e69ba6a4236fd86','{"chips": ["far", "dear"]}','min','perfect','end',0,1.79909969622037529948e+09,3.0,0.0,2,'H9N9C',4,0);
INSERT INTO "matches" VALUES('ywYif1W-heY4HenO','NwWSSezYBF02KM9S','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'cbbe56216aa46fa7e81ac06345318006','{"chips": ["far", "dear"]}','min','perfect','after',0,1.79909969622669315336e+09,10.0,7.0,1,'H9N9C',5,0);
INSERT INTO "matches" VALUES('Adf1mpdcWMRmAHzl','l2Zn8Rq3rUarPyiD','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'d97de409df0815c36eefd431d11cff47','{"chips": ["far", "dear"]}','min','perfect','end',0,1.79909969623243498797e+09,12.0,9.0,2,'H9N9C',4,0);
INSERT INTO "matches" VALUES('XQA1HgmBLgxsbiaS','l2Zn8Rq3rUarPyiD','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'5cb4647265a64f2e621831df8e918a19','{"chips": ["far", "dear"]}','min','perfect','end',0,1.79909969623731327056e+09,NULL,NULL,NULL,'H9N9C',4,1);
INSERT INTO "matches" VALUES('jg90eEv0flD_ptei','l2Zn8Rq3rUarPyiD','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'a362a245d6d576fab8f16a65e63a2a6f','{"chips": ["far", "dear"]}','min','perfect','after',0,1.79909969624279451371e+09,3.0,0.0,2,'H9N9C',5,0);
INSERT INTO "matches" VALUES('w4YEjlYRyC76pHrz','XcaOWa31kUz5O68Q','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'0f3ba23557b5c45d49b21c12c8e22610','{"chips": ["far", "dear"]}','min','perfect','end',0,1.79909969624808454514e+09,NULL,NULL,NULL,'H9N9C',4,0);
INSERT INTO "matches" VALUES('pV6rQhMW6zadqDAv','XcaOWa31kUz5O68Q','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'7670dd919b67817d7c38ce92ed43a16c','{"chips": ["far", "dear"]}','min','perfect','after',0,1.7990996962522761822e+09,NULL,NULL,NULL,'H9N9C',5,0);
INSERT INTO "matches" VALUES('JiEHXgLdj0JanJvN','-8rFdFoDpLAzDh70','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'aaf2daadfc7067782be1bf1e9e7d5f03','{"chips": ["far", "dear"]}','min','perfect','after',0,1.79909969625652456284e+09,12.0,9.0,2,'H9N9C',5,0);
INSERT INTO "matches" VALUES('Hs30ltaTheTbg3LW','-8rFdFoDpLAzDh70','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'f1a90a2a36a07e5db99c61cece959058','{"chips": ["far", "dear"]}','min','perfect','before',1,1.79909969627299737935e+09,3.0,0.0,2,'H9N9C',6,0);
INSERT INTO "matches" VALUES('4cZBYDhCcnCL_adx','P9VdEymC1LTrn776','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'87b11fee018741a080d34179db5ca098','{"chips": ["far", "dear"]}','min','perfect','before',1,1.79909969628136086469e+09,NULL,NULL,NULL,'H9N9C',6,0);
INSERT INTO "matches" VALUES('39L-nlX1U39M8cId','-8rFdFoDpLAzDh70','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'413a099f9525d8bf21dfd6a0ad7de1ee','{"chips": ["far", "dear"]}','min','perfect','before',1,1.79909969628547358518e+09,NULL,NULL,NULL,'H9N9C',10,0);
INSERT INTO "matches" VALUES('nzur8tptS8dhYnlW','B6yaXqiT1ZfH7yne','chips','9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d',NULL,'1bc920d596397ff4d738d769f3687143','{"chips": ["far", "dear"]}','min','perfect','end',0,1.7990996964473390579e+09,NULL,NULL,NULL,'KYHHK',4,0);
CREATE TABLE mistakes (
	"match" TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	position TEXT NOT NULL, 
	action TEXT NOT NULL, 
	price DOUBLE NOT NULL, 
	PRIMARY KEY ("match", turn), 
	FOREIGN KEY("match") REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "mistakes" VALUES('K7Ww7sl3nWLZ7Fmi',0,'{"chips": ["far", "dear"]}','B',7.0);
INSERT INTO "mistakes" VALUES('e81Nf5sZL-_PHZHT',0,'{"chips": ["far", "dear"]}','B',7.0);
INSERT INTO "mistakes" VALUES('-c4O2z0PUfTuh-rs',1,'{"chips": ["near", "dear"]}','B',9.0);
INSERT INTO "mistakes" VALUES('R7ePkoJB5XIxc1yi',1,'{"chips": ["near", "dear"]}','B',9.0);
INSERT INTO "mistakes" VALUES('jr-_7G8D283fW7AG',0,'{"chips": ["far", "dear"]}','B',7.0);
INSERT INTO "mistakes" VALUES('ywYif1W-heY4HenO',0,'{"chips": ["far", "dear"]}','B',7.0);
INSERT INTO "mistakes" VALUES('Adf1mpdcWMRmAHzl',1,'{"chips": ["near", "dear"]}','B',9.0);
INSERT INTO "mistakes" VALUES('JiEHXgLdj0JanJvN',1,'{"chips": ["near", "dear"]}','B',9.0);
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
INSERT INTO "moves" VALUES('-c4O2z0PUfTuh-rs',0,'A','near',0);
INSERT INTO "moves" VALUES('-c4O2z0PUfTuh-rs',1,'B','star',0);
INSERT INTO "moves" VALUES('0JUaz6DY8vQ5Wara',0,'A','near',0);
INSERT INTO "moves" VALUES('39L-nlX1U39M8cId',0,'A','near',0);
INSERT INTO "moves" VALUES('Adf1mpdcWMRmAHzl',0,'A','near',0);
INSERT INTO "moves" VALUES('Adf1mpdcWMRmAHzl',1,'B','star',0);
INSERT INTO "moves" VALUES('Hqff45xdpz8fapoC',0,'A','near',0);
INSERT INTO "moves" VALUES('Hqff45xdpz8fapoC',1,'A','star',0);
INSERT INTO "moves" VALUES('Hs30ltaTheTbg3LW',0,'A','near',0);
INSERT INTO "moves" VALUES('Hs30ltaTheTbg3LW',1,'A','star',0);
INSERT INTO "moves" VALUES('JiEHXgLdj0JanJvN',0,'A','near',0);
INSERT INTO "moves" VALUES('JiEHXgLdj0JanJvN',1,'B','star',0);
INSERT INTO "moves" VALUES('K7Ww7sl3nWLZ7Fmi',0,'B','star',0);
INSERT INTO "moves" VALUES('R7ePkoJB5XIxc1yi',0,'A','near',0);
INSERT INTO "moves" VALUES('R7ePkoJB5XIxc1yi',1,'B','star',0);
INSERT INTO "moves" VALUES('XQA1HgmBLgxsbiaS',0,'A','near',0);
INSERT INTO "moves" VALUES('aQfAqoUzdUU3yTN9',0,'A','near',0);
INSERT INTO "moves" VALUES('almmd4h1Bgf5xjO2',0,'A','near',0);
INSERT INTO "moves" VALUES('almmd4h1Bgf5xjO2',1,'A','star',0);
INSERT INTO "moves" VALUES('bZ6lEgijNILkKruu',0,'A','near',0);
INSERT INTO "moves" VALUES('bZ6lEgijNILkKruu',1,'A','star',0);
INSERT INTO "moves" VALUES('d99fF-ZudwUEFpS9',0,'A','near',0);
INSERT INTO "moves" VALUES('e81Nf5sZL-_PHZHT',0,'B','star',0);
INSERT INTO "moves" VALUES('gHApTbHqnRHOGKpd',0,'A','near',0);
INSERT INTO "moves" VALUES('gHApTbHqnRHOGKpd',1,'A','star',0);
INSERT INTO "moves" VALUES('jCwkaX_LqWeqzovi',0,'A','near',0);
INSERT INTO "moves" VALUES('jg90eEv0flD_ptei',0,'A','near',0);
INSERT INTO "moves" VALUES('jg90eEv0flD_ptei',1,'A','star',0);
INSERT INTO "moves" VALUES('jr-_7G8D283fW7AG',0,'B','star',0);
INSERT INTO "moves" VALUES('nzur8tptS8dhYnlW',0,'A','near',0);
INSERT INTO "moves" VALUES('pV6rQhMW6zadqDAv',0,'A','near',0);
INSERT INTO "moves" VALUES('ptsRVxCK-aXokjN9',0,'A','near',0);
INSERT INTO "moves" VALUES('ptsRVxCK-aXokjN9',1,'A','star',0);
INSERT INTO "moves" VALUES('s5pTAcE0BKWVIVCT',0,'A','near',0);
INSERT INTO "moves" VALUES('s5pTAcE0BKWVIVCT',1,'A','star',0);
INSERT INTO "moves" VALUES('sNJzyJ2sdE18Xgws',0,'A','near',0);
INSERT INTO "moves" VALUES('vUEFF4nwwh-GpWoJ',0,'A','near',0);
INSERT INTO "moves" VALUES('w4YEjlYRyC76pHrz',0,'A','near',0);
INSERT INTO "moves" VALUES('ywYif1W-heY4HenO',0,'B','star',0);
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	title TEXT NOT NULL, 
	opened DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('R3WCP','Test',1.79909969581821465494e+09,8,'{"code":"R3WCP","key":"YCPe8RhA0dJ46SLB4EW87A","screen":"BeIYGku_PONZkUaCSt4jig","ticket":"_iVgil7T","seed":"NTb3wUovsK-gEQVOm__dkA","title":"Test","slots":[{"id":0,"step":{"kind":"welcome","title":"Test","text":"","notes":"","minutes":0.0},"board":"","positions":[]},{"id":1,"step":{"kind":"vote","title":"Vote","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":"","by":null,"revote":false},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":2,"step":{"kind":"estimate","title":"Estimate","text":"","notes":"","minutes":0.0,"game":"chips","board":"winkler","position":null,"takeaway":"","figure":"par","action":null},"board":"04b5e7dfe66e1be48ab221451aca2ae748292d261f6e6bb28052dad22f170360","positions":[{"chips":["2","5"]}]},{"id":3,"step":{"kind":"quiz","title":"Quiz","text":"","notes":"","minutes":0.0,"game":"chips","board":"winkler","position":null,"takeaway":"","positions":[{"chips":["1","4"]},{"chips":["2","5"]}],"count":3},"board":"04b5e7dfe66e1be48ab221451aca2ae748292d261f6e6bb28052dad22f170360","positions":[{"chips":["1","4"]},{"chips":["2","5"]}]},{"id":4,"step":{"kind":"play","title":"Play","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":"","matches":2,"coach":"end","side":null},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":5,"step":{"kind":"crowd","title":"Crowd","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":""},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":6,"step":{"kind":"play","title":"Play","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":"","matches":1,"coach":"before","side":null},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":7,"step":{"kind":"vote","title":"Vote","text":"","notes":"","minutes":0.0,"game":"chips","board":"winkler","position":null,"takeaway":"","by":"hitting_time","revote":true},"board":"04b5e7dfe66e1be48ab221451aca2ae748292d261f6e6bb28052dad22f170360","positions":[{"chips":["2","5"]}]},{"id":8,"step":{"kind":"vote","title":"Vote","text":"","notes":"","minutes":0.0,"game":"chips","board":"winkler","position":null,"takeaway":"","by":null,"revote":false},"board":"04b5e7dfe66e1be48ab221451aca2ae748292d261f6e6bb28052dad22f170360","positions":[{"chips":["2","5"]}]},{"id":9,"step":{"kind":"estimate","title":"Estimate","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":"","figure":"par","action":null},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":10,"step":{"kind":"explain","title":"Explain","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"overlay":"grade","coach":"after"},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":11,"step":{"kind":"exhibit","title":"Exhibit","text":"","notes":"","minutes":0.0,"path":"why/teaser","settings":{}},"board":"","positions":[]},{"id":12,"step":{"kind":"leaderboard","title":"Leaderboard","text":"","notes":"","minutes":0.0,"luck":true},"board":"","positions":[]},{"id":13,"step":{"kind":"farewell","title":"Thank you","text":"","notes":"","minutes":0.0},"board":"","positions":[]}],"version":8,"at":1,"since":1799099696.057147,"progress":{"7":{"round":1,"revealed":false,"log":[],"split":{}},"5":{"round":1,"revealed":false,"log":[["A","near"]],"split":{"A":1}}},"locked":false,"homework":true,"simulated":0}');
INSERT INTO "rooms" VALUES('H9N9C','Test',1.79909969608489632604e+09,9,'{"code":"H9N9C","key":"379mDWj9zkbEy6CsNOiGUQ","screen":"ygeNwC9wAgd5_hWJO2VmAw","ticket":"P3Jz1gJH","seed":"qiXiLJgTEK6tr3tc5pJDXA","title":"Test","slots":[{"id":0,"step":{"kind":"welcome","title":"Test","text":"","notes":"","minutes":0.0},"board":"","positions":[]},{"id":1,"step":{"kind":"vote","title":"Vote","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":"","by":null,"revote":false},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":2,"step":{"kind":"estimate","title":"Estimate","text":"","notes":"","minutes":0.0,"game":"chips","board":"winkler","position":null,"takeaway":"","figure":"par","action":null},"board":"04b5e7dfe66e1be48ab221451aca2ae748292d261f6e6bb28052dad22f170360","positions":[{"chips":["2","5"]}]},{"id":3,"step":{"kind":"quiz","title":"Quiz","text":"","notes":"","minutes":0.0,"game":"chips","board":"winkler","position":null,"takeaway":"","positions":[{"chips":["1","4"]},{"chips":["2","5"]}],"count":3},"board":"04b5e7dfe66e1be48ab221451aca2ae748292d261f6e6bb28052dad22f170360","positions":[{"chips":["1","4"]},{"chips":["2","5"]}]},{"id":4,"step":{"kind":"play","title":"Play","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":"","matches":2,"coach":"end","side":null},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":5,"step":{"kind":"crowd","title":"Crowd","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":""},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":6,"step":{"kind":"play","title":"Play","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":"","matches":1,"coach":"before","side":null},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":7,"step":{"kind":"vote","title":"Vote","text":"","notes":"","minutes":0.0,"game":"chips","board":"winkler","position":null,"takeaway":"","by":"hitting_time","revote":true},"board":"04b5e7dfe66e1be48ab221451aca2ae748292d261f6e6bb28052dad22f170360","positions":[{"chips":["2","5"]}]},{"id":8,"step":{"kind":"vote","title":"Vote","text":"","notes":"","minutes":0.0,"game":"chips","board":"winkler","position":null,"takeaway":"","by":null,"revote":false},"board":"04b5e7dfe66e1be48ab221451aca2ae748292d261f6e6bb28052dad22f170360","positions":[{"chips":["2","5"]}]},{"id":9,"step":{"kind":"estimate","title":"Estimate","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":"","figure":"par","action":null},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":10,"step":{"kind":"explain","title":"Explain","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"overlay":"grade","coach":"after"},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":11,"step":{"kind":"exhibit","title":"Exhibit","text":"","notes":"","minutes":0.0,"path":"why/teaser","settings":{}},"board":"","positions":[]},{"id":12,"step":{"kind":"leaderboard","title":"Leaderboard","text":"","notes":"","minutes":0.0,"luck":true},"board":"","positions":[]},{"id":13,"step":{"kind":"farewell","title":"Thank you","text":"","notes":"","minutes":0.0},"board":"","positions":[]}],"version":9,"at":1,"since":1799099696.337458,"progress":{"7":{"round":1,"revealed":false,"log":[],"split":{}},"5":{"round":1,"revealed":false,"log":[["A","near"]],"split":{"A":1}}},"locked":false,"homework":false,"simulated":0}');
INSERT INTO "rooms" VALUES('KYHHK','Test',1.79909969637755537026e+09,9,'{"code":"KYHHK","key":"SUWUliPIB1tqjzXHXF_mFQ","screen":"vnWB1Fp6WfeEUrf9Mn8bMA","ticket":"Kyur7BrE","seed":"Q3kEwXnIeE0pMRgSVRW74g","title":"Test","slots":[{"id":0,"step":{"kind":"welcome","title":"Test","text":"","notes":"","minutes":0.0},"board":"","positions":[]},{"id":1,"step":{"kind":"vote","title":"Vote","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":"","by":null,"revote":false},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":2,"step":{"kind":"estimate","title":"Estimate","text":"","notes":"","minutes":0.0,"game":"chips","board":"winkler","position":null,"takeaway":"","figure":"par","action":null},"board":"04b5e7dfe66e1be48ab221451aca2ae748292d261f6e6bb28052dad22f170360","positions":[{"chips":["2","5"]}]},{"id":3,"step":{"kind":"quiz","title":"Quiz","text":"","notes":"","minutes":0.0,"game":"chips","board":"winkler","position":null,"takeaway":"","positions":[{"chips":["1","4"]},{"chips":["2","5"]}],"count":3},"board":"04b5e7dfe66e1be48ab221451aca2ae748292d261f6e6bb28052dad22f170360","positions":[{"chips":["1","4"]},{"chips":["2","5"]}]},{"id":4,"step":{"kind":"play","title":"Play","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":"","matches":2,"coach":"end","side":null},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":5,"step":{"kind":"crowd","title":"Crowd","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":""},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":6,"step":{"kind":"play","title":"Play","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":"","matches":1,"coach":"before","side":null},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":7,"step":{"kind":"vote","title":"Vote","text":"","notes":"","minutes":0.0,"game":"chips","board":"winkler","position":null,"takeaway":"","by":"hitting_time","revote":true},"board":"04b5e7dfe66e1be48ab221451aca2ae748292d261f6e6bb28052dad22f170360","positions":[{"chips":["2","5"]}]},{"id":8,"step":{"kind":"vote","title":"Vote","text":"","notes":"","minutes":0.0,"game":"chips","board":"winkler","position":null,"takeaway":"","by":null,"revote":false},"board":"04b5e7dfe66e1be48ab221451aca2ae748292d261f6e6bb28052dad22f170360","positions":[{"chips":["2","5"]}]},{"id":9,"step":{"kind":"estimate","title":"Estimate","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"takeaway":"","figure":"par","action":null},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":10,"step":{"kind":"explain","title":"Explain","text":"","notes":"","minutes":0.0,"game":"chips","board":{"title":"No luck in it","vertices":[{"name":"far","x":0,"y":0,"target":false,"cost":2},{"name":"near","x":1,"y":0,"target":false,"cost":1},{"name":"star","x":2,"y":0,"target":true,"cost":1},{"name":"dear","x":3,"y":0,"target":false,"cost":10}],"edges":[{"from":"far","to":"near","probability":1},{"from":"near","to":"star","probability":1},{"from":"dear","to":"star","probability":1}],"chips":["far","dear"]},"position":null,"overlay":"grade","coach":"after"},"board":"9465f225f638be9edebbd2081c009adc851e2f4bebc4bdc6f4c3ffe41927419d","positions":[{"chips":["far","dear"]}]},{"id":11,"step":{"kind":"exhibit","title":"Exhibit","text":"","notes":"","minutes":0.0,"path":"why/teaser","settings":{}},"board":"","positions":[]},{"id":12,"step":{"kind":"leaderboard","title":"Leaderboard","text":"","notes":"","minutes":0.0,"luck":true},"board":"","positions":[]},{"id":13,"step":{"kind":"farewell","title":"Thank you","text":"","notes":"","minutes":0.0},"board":"","positions":[]}],"version":9,"at":1,"since":1799099696.481381,"progress":{"7":{"round":1,"revealed":false,"log":[],"split":{}},"5":{"round":1,"revealed":false,"log":[["A","near"]],"split":{"A":1}}},"locked":false,"homework":false,"simulated":0}');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret','eLzvq6prZoEPYcUHHJOVZdFazMr7X4lEXBVYAxOs3rM');
CREATE TABLE students (
	id TEXT NOT NULL, 
	room TEXT NOT NULL, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	folded_name TEXT NOT NULL, 
	name_fixed BOOLEAN NOT NULL, 
	student_id TEXT NOT NULL, 
	simulated BOOLEAN NOT NULL, 
	removed BOOLEAN NOT NULL, 
	step INTEGER, 
	joined DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "students" VALUES('X1ExALX-iN3J','R3WCP','smoa__wt55d6YzdM','Student 1','student 1',0,'001',0,0,9,1.79909969582884097095e+09);
INSERT INTO "students" VALUES('Goye-5RuxhkR','R3WCP','8nmKaYEjFz1S8HH9','Student 2','student 2',0,'002',0,0,6,1.79909969583445549009e+09);
INSERT INTO "students" VALUES('016TPCCWC-pX','R3WCP','tPgtPYyDUBSJO_5x','Student 3','student 3',0,'003',0,0,5,1.79909969583892893787e+09);
INSERT INTO "students" VALUES('MIglF3Fb6iYR','R3WCP','ZT7zgFfw16E3C93c','Student 4','student 4',0,'004',0,0,5,1.79909969584326910976e+09);
INSERT INTO "students" VALUES('cbaRGKr6bwwe','R3WCP','CTEx43jzzcXSgzEN','Student 5','student 5',0,'005',0,0,5,1.79909969584992814059e+09);
INSERT INTO "students" VALUES('RUK5VU29Srsl','R3WCP','z_dwqVOpbsihzUCC','Student 6','student 6',0,'006',0,0,NULL,1.79909969585524034496e+09);
INSERT INTO "students" VALUES('lvU8_cb_H8ij','H9N9C','-8rFdFoDpLAzDh70','Student 1','student 1',0,'001',0,0,8,1.79909969609098052984e+09);
INSERT INTO "students" VALUES('Zj6u2eoANuxn','H9N9C','P9VdEymC1LTrn776','Student 2','student 2',0,'002',0,0,6,1.79909969609518241876e+09);
INSERT INTO "students" VALUES('TBmaUN4KOlTZ','H9N9C','NwWSSezYBF02KM9S','Student 3','student 3',0,'003',0,0,5,1.79909969609938716894e+09);
INSERT INTO "students" VALUES('58FnG2PiTnCR','H9N9C','l2Zn8Rq3rUarPyiD','Student 4','student 4',0,'004',0,0,5,1.7990996961037769318e+09);
INSERT INTO "students" VALUES('6DKEMo1edymo','H9N9C','XcaOWa31kUz5O68Q','Student 5','student 5',0,'005',0,0,5,1.79909969611732149124e+09);
INSERT INTO "students" VALUES('ySDJ1RWf9u0K','H9N9C','c8TbMOARguIzxYN2','Student 6','student 6',0,'006',0,0,NULL,1799099696.12178);
INSERT INTO "students" VALUES('2dupzA-oJnpl','KYHHK','B6yaXqiT1ZfH7yne','Student 1','student 1',0,'001',0,0,NULL,1.79909969638617467878e+09);
INSERT INTO "students" VALUES('gLYKCU9Q0M4x','KYHHK','raCnoMRFYN3B7rEk','Student 2','student 2',0,'002',0,0,NULL,1.79909969639352917665e+09);
INSERT INTO "students" VALUES('Stzzds2s2I0U','KYHHK','EA69LsqG6sb8iRd1','Student 3','student 3',0,'003',0,0,NULL,1.79909969639845633507e+09);
INSERT INTO "students" VALUES('Pi8ocWgn0mfP','KYHHK','JKF-a-dVYhL9LZfa','Student 4','student 4',0,'004',0,0,NULL,1.7990996964026756287e+09);
INSERT INTO "students" VALUES('HBpzws8_USWr','KYHHK','fTTinaiKttUSewS3','Student 5','student 5',0,'005',0,0,NULL,1.79909969640666913982e+09);
INSERT INTO "students" VALUES('bqBydegtoH87','KYHHK','KNUvUHvp2dnAulUp','Student 6','student 6',0,'006',0,0,NULL,1.79909969641065859789e+09);
CREATE INDEX matches_by_player ON matches (player, game);
CREATE UNIQUE INDEX students_by_player ON students (room, player);
CREATE UNIQUE INDEX students_by_name ON students (room, folded_name);
CREATE INDEX answers_by_step ON answers (room, step, round);
CREATE UNIQUE INDEX matches_by_seat ON matches (room, step, player, number);
CREATE INDEX attempts_by_player ON attempts (player, id);
COMMIT;
