package study

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
)

func testIndex() *Index {
	var puzzles []*Puzzle
	for _, line := range []string{
		"snake|Snake|3190|뱀", "gears|Four gears|14891|톱니바퀴", "dice|Rolling a die|23288|주사위 굴리기 2", "roll|A roll|14499|주사위 굴리기",
		"lab|The lab|14502|연구소", "virus|Viruses|17142|연구소 3", "merge|2048|12100|2048 (Easy)", "marbles|Two marbles|13460|구슬 탈출 2",
		"slide|Sliding tiles|1525|퍼즐", "shark|Baby shark|16236|아기 상어", "dust|Dust|17144|미세먼지 안녕!", "trees|Trees|16235|나무 재테크",
		"cameras|Cameras|15683|감시", "quit|Quitting|14501|퇴사", "vacuum|Robot vacuum|14503|로봇 청소기",
		"dragon-curve|Dragon curves|드래곤 커브", "dragon|Dragon curves|15685|드래곤 커브", "runners|Maze runners|maze-runner|메이즈 러너",
		"tag|Tag|hide-and-seek|술래잡기", "teenshark|The teenage shark|19236|odd-chess2|술래잡기 체스", "conveyor|Robots|20055|컨베이어 벨트 위의 로봇",
		"herbicide|Herbicide|tree-kill-all|나무박멸", "bread|Bread run|codetree-mon-bread|코드트리 빵", "tiles|Tiles|2048-game|2048 게임",
	} {
		f := strings.Split(line, "|")
		puzzles = append(puzzles, &Puzzle{Name: f[0], EnglishTitle: f[1], Aliases: f[2:]})
	}
	return NewIndex(puzzles)
}

func TestPuzzleOfOnePath(t *testing.T) {
	x := testIndex()
	for want, paths := range map[string][]string{
		"snake": {
			"BOJ_3190_뱀.java", "백준/Gold/3190.\u2005뱀/뱀.py", "boj3190.cpp", "P03190.java", "３１９０.py", "3190번.py", "[백준] 뱀.py", "백준뱀풀이.py",
			"골드4_뱀.js", "뱀_김철수.py", "뱀/현승.py", "0315/뱀.py", "1012/뱀.py", "20230523_뱀.py", "퍼즐/뱀.py", "lab/뱀.py", "3190_톱니바퀴.py",
			"kim1525/3190.py", "kim1234/뱀.py", "kim3190.py", "algo3190/Main.java", "3190/48211345.py", "swea/boj/3190.py", "3190_swea.py",
			"snake.py", "snake_wrong.py", "snake_v2.py", "snake/kim.py", "trees/Snake.java",
		},
		"gears":        {"week3/14891/name.cpp", "14891-like 15662.cpp", "FourGears.java"},
		"dice":         {"주사위 굴리기 2.py", "주사위굴리기2.py", "주사위\u2005굴리기\u20052/main.py", "주사위_굴리기_2.py"},
		"roll":         {"주사위 굴리기.py", "주사위굴리기_2주차.py", "14499_주사위 굴리기 2.py"},
		"lab":          {"연구소.py", "연구소_3주차.py", "연구소1.py"},
		"virus":        {"연구소3.py", "연구소/연구소 3.py"},
		"merge":        {"2048 (Easy).py", "boj_2048(easy).py", "12100/2048.py", "12100. 2048 （Easy）/2048 （Easy）.py"},
		"dust":         {"미세먼지 안녕！.cc", "미세먼지안녕.py"},
		"shark":        {"BabyShark.java", "아기상어.py"},
		"marbles":      {"구슬탈출2.py"},
		"runners":      {"240407/메이즈 러너/maze-runner.py", "maze-runner.py", "240407/메이즈 러너/maze-run.py", "240407/메이즈 러너 다시 풀기/maze-runner.py"},
		"tag":          {"240412/술래잡기/hide-and-seek.py"},
		"teenshark":    {"240412/술래잡기 체스/odd-chess2.py", "술래잡기 체스.py"},
		"herbicide":    {"tree-kill-all.py"},
		"bread":        {"240412/코드트리 빵/codetree-mon-bread.py", "codetree-mon-bread.py"},
		"tiles":        {"240412/2048 게임/2048-game.py"},
		"dragon":       {"드래곤 커브.py", "15685/dragon-curve.py", "드래곤 커브/dragon.py"},
		"dragon-curve": {"240412/드래곤 커브/dragon-curve.py", "dragon-curve.py", "dragon-curve/드래곤 커브.py"},
		"": {
			"13190.py", "31900.py", "13190_뱀.py", "13190/뱀.py", "15486_퇴사.py", "퇴사2.py", "연구소 2.py", "연구소/연구소2.py", "구슬 탈출.py", "구슬 탈출 3.py",
			"뱀과 사다리 게임.py", "아기 상어 2.py", "감시 피하기.py", "감시_피하기.py", "숫자 퍼즐.py", "이상한 퍼즐.py", "퍼즐/스도쿠.py", "2048 (Hard).py", "2048.py",
			"3190_14891.py", "3190/14891.py", "3190/13190.py", "SWEA_1525.java", "LeetCode/1525.py", "merge_sort.py", "trees/1991.py", "lab2.py",
			"240226/컨베이어 벨트/conveyor-belt.py", "conveyor-belt.py", "240226/주사위 던지기/dice.py", "one-trial-of-2048-game.py", "AI 로봇청소기.py",
			"250101/AI 로봇청소기/ai-robot.py", "250101/코디의 퍼즐 공방/cody-puzzle-workshop.py", "250101/술래잡기 2/hide-and-seek-2.py",
			"lab/work/notes.py", "snakes.py", "main.py", "", ".py",
		},
	} {
		for _, path := range paths {
			for _, form := range []norm.Form{norm.NFC, norm.NFD} {
				p, why := x.PuzzleOf(form.String(path))
				if p == nil && (want != "" || why == nil) || p != nil && p.Name != want {
					t.Errorf("%q: got %v (%v), want %q", path, p, why, want)
				}
			}
		}
	}
}

// Each file of a repository is written "path = member puzzle", or "path = kind" if it has no place.
var repositories = map[string]struct {
	layout Layout
	files  string
}{
	"folders": {files: `kim/3190.py = kim snake; kim/retry/BOJ_3190_zigzag.java = kim snake; Kim/14891.py = kim gears
		lee/백준/Gold/3190. 뱀/뱀.py = lee snake; thing-zoo/14891/s1.py = thing-zoo gears; =1+1/3190.py = =1+1 snake
		3190.py = unclear; kim/13190.py = other-problem; kim/util.py = nameless`},
	"files": {files: `week3/14891/kim.cpp = kim gears; week3/14891/lee2.py = lee2 gears; 1주차/BOJ_3190_김철수.py = 김철수 snake
		1주차/뱀_kim.py = kim snake; May/3190_뱀게임_park.py = park snake; May/3190_kim.py = kim snake; 3190/=2+3.py = =2+3 snake`},
	"teams": {files: `alumni/kim/3190.py = kim snake; alumni/lee/3190.py = lee snake; alumni/kim/14891.py = kim gears
		alumni/lee/14891.py = lee gears; park/3190.py = park snake; 2023/week1_choi/3190.py = choi snake`},
	"attempts": {files: `kim/3190_ranker.py = kim snake; kim/3190_mine.py = kim snake; kim/14891_ranker.py = kim gears
		kim/14891_mine.py = kim gears; lee/3190.py = lee snake`},
	"students":    {files: `20201234/3190.py = 20201234 snake; 20205678/20230411/3190.py = 20205678 snake`},
	"given names": {files: `현승_뱀.py = 현승 snake; 현승_톱니바퀴.py = 현승 gears; 지수_뱀.py = 지수 snake; 숫자_퍼즐.py = unclear`},
	"english": {files: `snake/kim.py = kim snake; snake/lee.py = lee snake; gears/kim.py = kim gears; dice_kim.py = kim dice
		trees/inorder.py = unclear; merge_sort.py = unclear`},
	"topics": {files: `kim/snake.py = kim snake; shark/3190.py = shark snake; kim/trees/1991.py = other-problem
		kim/trees/main.py = nameless; kim/lab/hello.py = unclear; kim/merge/3190.py = kim snake`},
	"solo": {files: `백준/Gold/3190. 뱀/뱀.py = repo snake; 백준/Gold/14891. 톱니바퀴/톱니바퀴.cc = repo gears; misc/1525.py = repo slide`},
	"codetree": {files: `240407/메이즈 러너/maze-runner.py = repo runners; 240408/드래곤 커브/dragon-curve.py = repo dragon-curve
		240408/뱀은 사과를 좋아해/snake-loves-apples.py = unclear; 240409/빙하/glacier.py = nameless; conveyor-belt.py = unclear`},
	"codetree members": {files: `kim/240407/메이즈 러너/maze-runner.py = kim runners; lee/240409/메이즈 러너/maze-runner.py = lee runners`},
	"slugs": {files: `maze-runner.py = repo runners; hide-and-seek.py = repo tag; coin-change.py = nameless
		snake-game.py = unclear; dice-game.py = unclear`},
	"hyphens":       {files: `snake-kim.py = kim snake; gears-kim.py = kim gears; conveyor-belt.py = unclear`},
	"unclear":       {files: `alpha/beta/3190.py = unclear; gamma/14891_delta.py = unclear`},
	"--layout 2":    {Layout{Folder: 2}, `alpha/beta/3190.py = beta snake; gamma/14891.py = unclear`},
	"--layout file": {Layout{File: true}, `gamma/14891_delta.py = delta gears; gamma/3190/main.py = main snake`},
	"--layout solo": {Layout{Solo: true}, `kim/3190.py = repo snake; lee/3190.py = repo snake`},
	"--members": {Layout{Members: []string{"beta", "kim", "kim2", "현승"}}, `alpha/beta/3190.py = beta snake; x/14891_kim2.py = kim2 gears
		현승_뱀.py = 현승 snake; kimchi/3190.py = unclear`},
}

func TestPlace(t *testing.T) {
	x := testIndex()
	for name, repo := range repositories {
		var paths, want []string
		for file := range strings.FieldsFuncSeq(repo.files, func(r rune) bool { return r == ';' || r == '\n' }) {
			path, place, _ := strings.Cut(strings.TrimSpace(file), " = ")
			paths, want = append(paths, norm.NFD.String(path)), append(want, place)
		}
		placements, _, _ := x.Place(t.Context(), "repo", paths, repo.layout)
		for i, p := range placements {
			if got := describe(p); got != want[i] {
				t.Errorf("%s: %s: got %s (%v), want %s", name, paths[i], got, p.Why, want[i])
			}
		}
	}
}

func describe(p Placement) string {
	if p.Why != nil {
		return string(p.Why.Kind)
	}
	return p.Member + " " + p.Puzzle.Name
}

func TestTheFolderItselfMayNameThePuzzle(t *testing.T) {
	placements, _, _ := testIndex().Place(t.Context(), "3190", []string{"kim.py", "lee/Main.java"}, Layout{})
	if got := describe(placements[0]) + ", " + describe(placements[1]); got != "kim snake, lee snake" {
		t.Error(got)
	}
}

func TestHowMuchAPathProves(t *testing.T) {
	x := testIndex()
	for path, want := range map[string]Evidence{
		"3190.py": Certain, "뱀.py": Certain, "maze-runner.py": Certain, "BabyShark.java": Certain, "12100/merge.py": Certain,
		"snake.py": Ordinary, "bread.py": Ordinary, "hide_and_seek.py": Ordinary, "merge.py": Ambiguous, "trees.py": Ambiguous,
	} {
		if placements, _, _ := x.Place(t.Context(), "repo", []string{path}, Layout{}); placements[0].Puzzle == nil || placements[0].Evidence != want {
			t.Errorf("%s: got %+v, want the evidence %d", path, placements[0], want)
		}
	}
	for path, mayBeEither := range map[string]bool{
		"드래곤 커브.py": true, "DragonCurve.java": true, "드래곤 커브/dragon_curve.py": true,
		"15685/dragon-curve.py": false, "백준/드래곤 커브.py": false, "드래곤 커브/dragon-curve.py": false, "dragon.py": false,
	} {
		if placements, _, _ := x.Place(t.Context(), "repo", []string{path}, Layout{}); placements[0].Puzzle == nil || (placements[0].Namesake != nil) != mayBeEither {
			t.Errorf("%s: got %+v", path, placements[0])
		}
	}
}

func TestPlacingEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if placements, _, err := testIndex().Place(ctx, "repo", []string{"3190.py"}, Layout{}); placements != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", placements, err)
	}
}

func FuzzPlace(f *testing.F) {
	x := testIndex()
	for _, repo := range repositories {
		f.Add(repo.files)
	}
	f.Add("00003190AA0/=") // a name that has no word
	f.Fuzz(func(t *testing.T, list string) {
		paths := slices.DeleteFunc(strings.FieldsFunc(list, func(r rune) bool { return r == ';' || r == '\n' }), func(path string) bool {
			return !fs.ValidPath(path) || len(path) > 1000
		})
		placements, _, _ := x.Place(t.Context(), "repo", paths, Layout{})
		for i, path := range paths {
			if p := placements[i]; p.Why == nil && (p.Puzzle == nil || p.Member == "") {
				t.Errorf("%q has neither a place nor a reason", path)
			}
			if p, why := x.PuzzleOf(path); (p == nil) == (why == nil) {
				t.Errorf("%q alone: got %v and %v", path, p, why)
			}
		}
	})
}

func TestEveryFileHasAPlaceOrAReasonInAnyOrder(t *testing.T) {
	x, random := testIndex(), rand.New(rand.NewPCG(1, 1))
	pieces := strings.Split("3190|14891|13190|뱀|연구소|2|3|주차|kim|lee|snake|lab|s|김철수|풀이|=|_|_| |.|/|/|/|\xff|\x1b|swea|１", "|")
	for range 300 {
		paths := make([]string, 8)
		for i := range paths {
			for range random.IntN(7) {
				paths[i] += pieces[random.IntN(len(pieces))]
			}
			paths[i] = "d" + strings.ReplaceAll(paths[i], "/", "/e") + ".py"
		}
		forward, _, _ := x.Place(t.Context(), "repo", paths, Layout{})
		slices.Reverse(paths)
		backward, _, _ := x.Place(t.Context(), "repo", paths, Layout{})
		slices.Reverse(forward)
		for i, p := range backward {
			if p.Why == nil && p.Member == "" || describe(p) != describe(forward[i]) {
				t.Fatalf("%q of %q: %s, and in the other order %s", paths[i], paths, describe(p), describe(forward[i]))
			}
		}
	}
}

func ExampleIndex_PuzzleOf() {
	index := NewIndex([]*Puzzle{{Name: "maze", Aliases: []string{"2178", "미로 탐색"}}})
	p, _ := index.PuzzleOf("week1/미로탐색.py")
	fmt.Println(p.Name)
	// Output: maze
}
