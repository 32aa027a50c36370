#include <string>
#include <vector>
#include <cmath>
using namespace std;
int check(vector<string> v){
    vector<pair<int,int>> ps;
    for(int i=0;i<5;i++) for(int j=0;j<5;j++) if(v[i][j]=='P') ps.push_back({i,j});
    for(int i=0;i<ps.size()-1;i++){
        for(int j=i+1;j<ps.size();j++){
            int r1=ps[i].first,c1=ps[i].second,r2=ps[j].first,c2=ps[j].second;
            int d=abs(r1-r2)+abs(c1-c2);
            if(d==1) return 0;
            if(d==2){
                if(r1==r2){ if(v[r1][c1+1]!='X') return 0; }
                else if(c1==c2){ if(v[r1+1][c1]!='X') return 0; }
                else if(v[r1][c2]!='X' || v[r2][c1]!='X') return 0;
            }
        }
    }
    return 1;
}
vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for(auto& p:places) answer.push_back(check(p));
    return answer;
}
// Fix: i<ps.size();i++
